"""The sheets of an xlsx file, as lines of cells."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import IO, Any

from clfmetrics.files._messages import FileError
from clfmetrics.files._parse.grid import Records
from clfmetrics.files._parse.table import Record, rows_at_once

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


@contextmanager
def _openpyxl() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ImportError:
        raise FileError("needs_openpyxl") from None
    except MemoryError:
        raise
    except Exception as error:  # openpyxl has no base class for "not a workbook"
        raise FileError("bad_workbook") from error


def sheets(file: IO[bytes]) -> tuple[dict[str, Records], set[str]]:
    """Each sheet by its name, and the names of the hidden ones."""
    with _openpyxl():
        from openpyxl import load_workbook

        found = load_workbook(file, read_only=True, data_only=True).worksheets
    hidden = {sheet.title for sheet in found if sheet.sheet_state != "visible"}
    return {sheet.title: partial(_records, sheet) for sheet in found}, hidden


def _records(sheet: Any) -> Iterator[Record]:
    """Rows as wide as the values in the top ones: a cell that only has a format is no cell."""
    with _openpyxl():
        sheet.reset_dimensions()  # some writers record a wrong size
        top = islice(sheet.values, 500)
        width = 1 + max((j for row in top for j, v in enumerate(row) if v is not None), default=0)
        merged = _merged(sheet)
        rows = enumerate(sheet.iter_rows(max_col=width, values_only=True), 1)
    blank = (None,) * width
    spans: dict[int, tuple[int, str]] = {}  # by column: the last line, and the value
    while True:
        with _openpyxl():
            if not (some := list(islice(rows, rows_at_once(width)))):
                return
        for line, row in some:
            if row == blank:  # there may be a million, above one formatted cell
                yield []
                continue
            cells = ["" if value is None else str(value) for value in row]
            spans |= {j: (end, cells[j]) for j, end in merged.get(line, ()) if j < width}
            for j, (end, value) in spans.items():
                cells[j] = value if line <= end else cells[j]
            yield cells


def _merged(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By first line, the column and last line of merged cells. A streamed sheet omits them."""
    from openpyxl.utils import column_index_from_string

    merged: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as xml:
        text = b""
        while block := xml.read(2**20):
            text = text[-50:] + block
            for letters, first, last in _MERGED.findall(text):
                column = column_index_from_string(letters.decode()) - 1
                merged.setdefault(int(first), []).append((column, int(last)))
    return merged
