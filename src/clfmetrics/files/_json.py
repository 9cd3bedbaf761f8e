"""Turn JSON and JSON Lines into rows of text cells."""

import json
import re
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Any

from clfmetrics.files._messages import FileError
from clfmetrics.files._names import TAG, role_words

NAMING_RECORDS = 10_000  # the columns are the keys of this many records at the top
BATCH = 1000

_NOT_JSON = re.compile(r"^(//|#|```).*", re.MULTILINE)  # comments, and a pasted code fence
_BLANK = re.compile(r"\s*")
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)


def is_json(opening: str) -> bool:
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[\[{\]])', _NOT_JSON.sub("", opening)))


def json_rows(lines: Iterator[str]) -> Iterator[list[str]]:
    """A header, then the records. JSON Lines are streamed; any other JSON is parsed whole."""
    try:
        top = list(islice(lines, 2))
        if len(top) == 2 and all(line[0] == "{" and line.rstrip()[-1] == "}" for line in top):
            yield from _rows(chain.from_iterable(_batches(chain(top, lines))))
        else:
            values = _values("".join(chain(top, lines)), 1)
            yield from _rows(iter(_records(values[0] if len(values) == 1 else values)))
    except RecursionError:
        raise FileError("json_shape") from None


def _batches(lines: Iterator[str]) -> Iterator[list[Any]]:
    for first in count(1, BATCH):
        if not (batch := list(islice(lines, BATCH))):
            return
        try:
            yield _DECODER.decode(f"[{','.join(batch)}]")
        except json.JSONDecodeError:
            yield _values("".join(batch), first)


def _values(text: str, first_line: int) -> list[Any]:
    """The JSON values that follow one another in a text."""
    try:
        return [_DECODER.decode(text)]
    except json.JSONDecodeError:
        text = _NOT_JSON.sub("", text)
    values, position = [], 0
    try:
        while (gap := _BLANK.match(text, position)) and gap.end() < len(text):
            value, position = _DECODER.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        line = first_line + min(error.lineno - 1, text.rstrip().count("\n"))
        raise FileError("bad_json", line=line, column=error.colno) from None
    return values


def _rows(records: Iterator[Any]) -> Iterator[list[str]]:
    top = [row for record in islice(records, NAMING_RECORDS) for row in _flat_rows(record)]
    names = list(dict.fromkeys(chain.from_iterable(top)))
    yield [] if all(name.isdecimal() for name in names) else names
    while top:
        columns = [[row.get(name, "") for row in top] for name in names]
        yield from map(list, zip(*columns, strict=True))
        top = list(islice(records, BATCH))
        objects = set(map(type, top)) == {dict}
        if not objects or set(map(type, chain.from_iterable(map(dict.values, top)))) != {str}:
            top = [row for record in top for row in _flat_rows(record)]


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
            raise FileError("list_lengths")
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
                raise FileError("list_lengths")
            lists = {name: item for name, item in lists.items() if len(item) == len(tags[0])}
            tokens = [{name: item[i] for name, item in lists.items()} for i in range(len(tags[0]))]
            return [*(dict(_flatten(record | token)) for token in tokens), {}]
    return [dict(_flatten(record))]


def _flatten(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten(item, f"{path}.{name}" if path else str(name))
    else:
        yield path, "" if value is None else str(value)
