"""Turn the bytes of a delimited, JSON or xlsx file into rows of text cells."""

import codecs
import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._json import is_json, json_rows
from clfmetrics.files._lists import has_lists, list_rows
from clfmetrics.files._messages import FileError
from clfmetrics.files._names import role_words

Record = list[str]
Dialect = tuple[str, str | None]  # the delimiter, and the quotation mark if it is special

SNIFFED_LINES = 200
OTHER_FORMATS = {
    b"PAR1": "Parquet",
    b"ARROW1": "Arrow",
    b"\x93NUMPY": "NumPy",
    b"\x1f\x8b": "gzip",
    b"\xd0\xcf\x11\xe0": "xls",
    b"%PDF": "PDF",
    b"\x80\x04": "pickle",
    b"\x80\x05": "pickle",
}


class Rows(NamedTuple):
    """A file's rows. An empty line is a row too, so that rows count lines.

    Attributes:
        read: Starts a pass over them or, where there is a ``dialect``, over lines of text.
        first_line: The number of the first; 0 where the header is no line of the file.
    """

    read: Callable[[], Iterator[Any]]
    dialect: Dialect | None = None
    first_line: int = 1

    def split(self, lines: Iterator[Any], first_line: int = 1) -> Iterator[Record]:
        """Make rows of what a pass gives, taking no more of it than they need."""
        return _split(lines, *self.dialect, first_line) if self.dialect else lines

    def split_at_once(self, lines: list[Any], types: list[str]) -> NDArray[np.void] | None:
        """The same through numpy's faster parser, if each line is a row of cells of these types."""
        if not self.dialect or self.dialect[0] == " ":
            return None
        (delimiter, quote), text = self.dialect, "\n".join(["", *lines])
        if text.isspace() or (" " in text and (f"{delimiter} " in text or "\n " in text)):
            return None  # numpy keeps the spaces before a cell
        fields = np.dtype([("", kind) for kind in types])
        with suppress(ValueError):
            rows = np.loadtxt(lines, fields, None, delimiter, quotechar=quote, ndmin=1)
            return rows if len(rows) == len(lines) else None
        return None


def rows_of(file: IO[bytes]) -> Rows:
    """Tell the format from the content, since names lie and pasted text has none."""
    start = file.read(4096)
    if start.startswith(b"PK\x03\x04"):
        return Rows(_workbook_rows(file).__iter__)
    for signature, name in OTHER_FORMATS.items():
        if start.startswith(signature):
            raise FileError("other_format", format=name)
    encoding = _encoding(file, start)

    def lines() -> Iterator[str]:
        file.seek(0)
        text = io.TextIOWrapper(file, encoding)
        try:
            yield from chain(text)  # given the text itself, an abandoned pass would close it
        finally:
            if not file.closed:  # an abandoned pass may be cleared away after the file
                text.detach()  # or it would close the file, which the next pass needs

    top = list(islice(lines(), SNIFFED_LINES))
    opening = "".join(top)[:4096].lstrip()
    if "\0" in opening:
        raise FileError("binary")
    if is_json(opening):
        return Rows(lambda: json_rows(lines()), first_line=0)
    if has_lists(opening):
        return Rows(list_rows("".join(lines())).__iter__, first_line=0)
    # A cell may hold a whole document. The limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), 2**24))
    return Rows(lines, _dialect(top))


def _encoding(file: IO[bytes], start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        candidates = ["utf-16"]
    elif start.count(0) > len(start) / 4:
        candidates = ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    else:
        candidates = ["utf-8-sig", "cp1250", "cp1252"]
    for encoding in candidates:
        file.seek(0)
        try:
            for _ in codecs.iterdecode(iter(lambda: file.read(2**20), b""), encoding):
                pass
        except UnicodeError:
            continue
        return encoding
    raise FileError("binary")


def _split(
    lines: Iterable[str], delimiter: str, quote: str | None, first: int = 1
) -> Iterator[Record]:
    if delimiter == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
        if first == 1:  # numpy.savetxt's header
            lines = chain([next(lines, "").removeprefix("# ")], lines)
    reader = csv.reader(
        lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True
    )
    try:
        yield from reader
    except csv.Error:
        raise FileError("quotes", line=first - 1 + reader.line_num) from None


def _dialect(lines: list[str]) -> Dialect:
    """The delimiter, and whether quotes are special, that cut the most lines equally."""

    def fit(dialect: Dialect) -> tuple[int, int]:
        rows: list[Record] = []
        with suppress(FileError):  # the sample may end inside a quoted cell
            rows.extend(_split(lines, *dialect))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        count = max(widths.values(), default=0)
        # Decimal commas cut the data as evenly as the real delimiter, but not the header.
        header = any(len(row) > 1 and any(map(role_words, row)) for row in rows[:10])
        return header, count

    dialects: list[Dialect] = [*((delimiter, '"') for delimiter in "\t;|,"), ("\t", None)]
    best = max(dialects, key=fit)
    only_decimal_commas = best[0] == "," and not re.search(r"\D,|,\D", "".join(lines))
    if only_decimal_commas or fit(best)[1] <= sum(bool(line.strip()) for line in lines) / 50:
        return max([best, (" ", '"'), (" ", None)], key=fit)
    return best


def _workbook_rows(file: IO[bytes]) -> list[Record]:
    """The sheet whose top rows name the most roles; the first of them if several do."""
    try:
        import openpyxl
    except ImportError:
        raise FileError("needs_openpyxl") from None

    def rows(sheet: Any, limit: int | None = None) -> list[Record]:
        sheet.reset_dimensions()  # some writers record a wrong size
        top = islice(sheet.values, limit)
        return [["" if cell is None else str(cell) for cell in row] for row in top]

    def promise(sheet: Any) -> tuple[int, bool]:
        top = rows(sheet, 20)
        named = max((sum(bool(role_words(cell)) for cell in row) for row in top), default=0)
        return min(named, 2), sum(map(any, top)) > 2

    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            table = rows(max(sheets, key=promise))
    except Exception as error:  # openpyxl has no base class for "not a workbook"
        raise FileError("bad_workbook") from error
    width = max(map(len, table), default=0)
    return [row + [""] * (width - len(row)) for row in table]
