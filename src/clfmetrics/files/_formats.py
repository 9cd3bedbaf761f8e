"""Turn the bytes of a delimited, JSON or xlsx file into rows of text cells."""

import codecs
import csv
import io
import json
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import IO, Any

from clfmetrics.files._messages import FileError
from clfmetrics.files._names import TAG, role_words

Row = list[str]
Rows = Callable[[], Iterator[Row]]
"""Starts a pass over the file. An empty line is a row too, so that rows count lines."""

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


def rows_of(file: IO[bytes]) -> Rows:
    """Tell the format from the content, since names lie and pasted text has none."""
    start = file.read(4096)
    if start.startswith(b"PK\x03\x04"):
        return _workbook_rows(file).__iter__
    for signature, name in OTHER_FORMATS.items():
        if start.startswith(signature):
            raise FileError("other_format", format=name)
    encoding = _encoding(file, start)
    with _as_text(file, encoding) as text:
        opening = text.read(4096).lstrip()
    if "\0" in opening:
        raise FileError("binary")
    if re.match(r'\{\s*["}]|\[\s*[\[{\]]', opening):
        with _as_text(file, encoding) as text:
            return _json_rows(text.read()).__iter__
    with _as_text(file, encoding) as text:
        dialect = _dialect(list(islice(text, SNIFFED_LINES)))
    return lambda: _delimited_rows(file, encoding, dialect)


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
        text.detach()  # or it would close the file, which the next pass needs


def _split(lines: Iterable[str], delimiter: str, quoted: bool) -> Iterator[Row]:
    if delimiter == " ":
        lines = (line.strip().removeprefix("# ").replace("\t", " ") for line in lines)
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


def _delimited_rows(file: IO[bytes], encoding: str, dialect: tuple[str, bool]) -> Iterator[Row]:
    # A cell may hold a whole document. The limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), 2**24))
    with _as_text(file, encoding) as text:
        yield from _split(text, *dialect)


def _dialect(lines: list[str]) -> tuple[str, bool]:
    """The delimiter, and whether quotes are special, that cut the most lines equally."""

    def fit(dialect: tuple[str, bool]) -> tuple[int, int]:
        rows: list[Row] = []
        with suppress(FileError):  # the sample may end inside a quoted cell
            rows.extend(_split(lines, *dialect))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, count = widths.most_common(1)[0] if widths else (0, 0)
        # Decimal commas cut the data as evenly as the real delimiter, but not the header.
        header = any(len(row) > 1 and any(map(role_words, row)) for row in rows[:10])
        return int(header and count > 0 and width > 1), count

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
        return [list(map(_cell, row)) for row in islice(sheet.values, limit)]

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


def _cell(value: object) -> str:
    return "" if value is None else str(value)


def _json_rows(text: str) -> list[Row]:
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
    blank = re.compile(r"\s*")
    values = []
    position = len(text) - len(text.lstrip())
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            position += len(gap.group()) if (gap := blank.match(text, position)) else 0
        records = _records(values[0] if len(values) == 1 else values)
        flat = [row for record in records for row in _flat_rows(record)]
    except json.JSONDecodeError as error:
        raise FileError("bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise FileError("json_shape") from None
    names = list(dict.fromkeys(name for row in flat for name in row))
    body = [[row.get(name, "") for name in names] for row in flat]
    return body if all(name.isdecimal() for name in names) else [names, *body]


def _records(value: Any) -> list[Any]:
    """Find the records in a list, in columns, or in the shapes that pandas writes."""
    if isinstance(value, list):
        return value
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [value["columns"], *value["data"]]
    lists = {name: item for name, item in value.items() if isinstance(item, list) and item}
    if lists:
        length = max(map(len, lists.values()))
        columns = {name: item for name, item in lists.items() if len(item) == length}
        if len(columns) == 1 and isinstance(next(iter(columns.values()))[0], dict | list):
            return list(*columns.values())
        if any(role_words(name) for name in lists.keys() - columns.keys()):
            raise FileError("json_lengths")
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    parts = {name: item for name, item in value.items() if isinstance(item, dict) and item}
    if len(parts) == 1:
        return _records(*parts.values())
    if not parts:
        raise FileError("json_shape")
    if any(map(role_words, next(iter(parts.values())))):
        return list(parts.values())
    index = dict.fromkeys(key for column in parts.values() for key in column)
    return [{name: column.get(key) for name, column in parts.items()} for key in index]


def _flat_rows(record: Any) -> list[dict[str, str]]:
    """One row; or, for a tagged sentence, a row for each token and an empty one after them."""
    if isinstance(record, dict):
        lists = {name: item for name, item in record.items() if isinstance(item, list) and item}
        tags = [item for item in lists.values() if all(TAG.fullmatch(str(tag)) for tag in item)]
        if tags:
            if len(set(map(len, tags))) > 1:
                raise FileError("json_lengths")
            lists = {name: item for name, item in lists.items() if len(item) == len(tags[0])}
            tokens = [{name: item[i] for name, item in lists.items()} for i in range(len(tags[0]))]
            return [*(dict(_flatten(record | token)) for token in tokens), {}]
    return [dict(_flatten(record))]


def _flatten(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten(item, f"{path}.{name}" if path else str(name))
    else:
        yield path, _cell(value)
