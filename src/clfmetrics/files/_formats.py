"""Turn the bytes of a delimited, JSON or xlsx file into rows of text cells."""

import codecs
import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from clfmetrics.files._json import is_json, json_rows
from clfmetrics.files._messages import FileError
from clfmetrics.files._names import role_words

Row = list[str]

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
        read: Starts a pass over them.
        first_line: The number of the first; 0 where the header is no line of the file.
    """

    read: Callable[[], Iterator[Row]]
    first_line: int = 1


def rows_of(file: IO[bytes]) -> Rows:
    """Tell the format from the content, since names lie and pasted text has none."""
    start = file.read(4096)
    if start.startswith(b"PK\x03\x04"):
        return Rows(_workbook_rows(file).__iter__)
    for signature, name in OTHER_FORMATS.items():
        if start.startswith(signature):
            raise FileError("other_format", format=name)
    encoding = _encoding(file, start)
    with _as_text(file, encoding) as text:
        opening = text.read(4096).lstrip()
    if "\0" in opening:
        raise FileError("binary")
    if is_json(opening):
        return Rows(lambda: _read(file, encoding, json_rows), first_line=0)
    # A cell may hold a whole document. The limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), 2**24))
    with _as_text(file, encoding) as text:
        dialect = _dialect(list(islice(text, SNIFFED_LINES)))
    return Rows(lambda: _read(file, encoding, lambda text: _split(text, *dialect)))


def _read(
    file: IO[bytes], encoding: str, parse: Callable[[IO[str]], Iterator[Row]]
) -> Iterator[Row]:
    with _as_text(file, encoding) as text:
        yield from parse(text)


def _encoding(file: IO[bytes], start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        candidates = ["utf-32"]
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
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


@contextmanager
def _as_text(file: IO[bytes], encoding: str) -> Iterator[IO[str]]:
    file.seek(0)
    text = io.TextIOWrapper(file, encoding)
    try:
        yield text
    finally:
        if not file.closed:  # an abandoned pass may be cleared away after the file
            text.detach()  # or it would close the file, which the next pass needs


def _split(lines: Iterable[str], delimiter: str, quoted: bool) -> Iterator[Row]:
    if delimiter == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
        lines = chain([next(lines, "").removeprefix("# ")], lines)  # numpy.savetxt's header
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quotechar='"' if quoted else None,
        skipinitialspace=True,
        strict=quoted,
    )
    try:
        yield from reader
    except csv.Error:
        raise FileError("quotes", line=reader.line_num) from None


def _dialect(lines: list[str]) -> tuple[str, bool]:
    """The delimiter, and whether quotes are special, that cut the most lines equally."""

    def fit(dialect: tuple[str, bool]) -> tuple[int, int]:
        rows: list[Row] = []
        with suppress(FileError):  # the sample may end inside a quoted cell
            rows.extend(_split(lines, *dialect))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        count = max(widths.values(), default=0)
        # Decimal commas cut the data as evenly as the real delimiter, but not the header.
        header = any(len(row) > 1 and any(map(role_words, row)) for row in rows[:10])
        return header, count

    dialects = [("\t", True), (";", True), ("|", True), (",", True), ("\t", False)]
    best = max(dialects, key=fit)
    only_decimal_commas = best[0] == "," and not re.search(r"\D,|,\D", "".join(lines))
    if only_decimal_commas or fit(best)[1] <= sum(bool(line.strip()) for line in lines) / 50:
        return max([best, (" ", True), (" ", False)], key=fit)
    return best


def _workbook_rows(file: IO[bytes]) -> list[Row]:
    """The sheet whose top rows name the most roles; the first of them if several do."""
    try:
        import openpyxl
    except ImportError:
        raise FileError("needs_openpyxl") from None

    def rows(sheet: Any, limit: int | None = None) -> list[Row]:
        sheet.reset_dimensions()  # some writers record a wrong size
        return [
            ["" if cell is None else str(cell) for cell in row]
            for row in islice(sheet.values, limit)
        ]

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
