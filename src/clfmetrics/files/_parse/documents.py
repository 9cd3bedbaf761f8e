"""Turn JSON, JSON Lines and pasted Python lists into rows. Nothing is executed."""

import ast
import json
import re
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from clfmetrics.files._messages import FileError
from clfmetrics.files._parse.cells import TAG, number
from clfmetrics.files._parse.delimited import Lines
from clfmetrics.files._parse.grid import IsName, frame
from clfmetrics.files._parse.table import Chunk, Rows, rows_at_once

NAMING_RECORDS = 10_000  # the columns are the keys of this many records at the top

_NOT_DATA = re.compile(r"^(//|#|```|import |from ).*", re.MULTILINE)
_BLANK = re.compile(r"\s*")
_LIST = re.compile(r"^[ \t]*(\w+) *= *(?:[\w.]+\()?(?=\[)", re.MULTILINE)
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)


def rows(lines: Lines, is_name: IsName) -> Rows | None:
    """None if the text is no such document. JSON Lines are streamed, the rest parsed whole."""
    opening = _NOT_DATA.sub("", "".join(line[:4096] for line in islice(lines(), 200))).lstrip()
    if _LIST.match(opening):
        records = _zipped(_python_lists("".join(lines())))
    elif not re.match(r'\{\s*["}]|\[\s*[\[{\]]', opening):
        return None
    elif [line[0] + line.rstrip()[-1:] for line in islice(lines(), 2)] == ["{}", "{}"]:
        return _keyed(lambda: (v for n, line in enumerate(lines(), 1) for v in _values(line, n)))
    else:
        values = _values("".join(lines()), 1)
        records = _records(values[0] if len(values) == 1 else values, is_name)
    if all(isinstance(record, list) for record in records):
        return frame(lambda: ([cell for _, cell in _flatten(r, "")] for r in records), is_name)
    return _keyed(records.__iter__)


def _python_lists(text: str) -> dict[str, list[Any]]:
    lists = {}
    for start in _LIST.finditer(text):
        end = text.find("]", start.end()) + 1
        try:
            lists[start[1]] = values = ast.literal_eval(text[start.end() : end])
        except (SyntaxError, ValueError, TypeError, RecursionError):
            values = [...]
        # Anything after the list, as in [0] * 990, would change it.
        if ... in values or not re.match(r"(, *dtype=[^)]*)?\)?[ \t]*(#|\n|$)", text[end:]):
            raise FileError("bad_list", name=start[1])
    return lists


def _values(text: str, first_line: int) -> list[Any]:
    """The JSON values that follow one another in a text."""
    try:
        return [_DECODER.decode(text)]
    except json.JSONDecodeError:
        text = _NOT_DATA.sub("", text)
    values, position = [], 0
    try:
        while (gap := _BLANK.match(text, position)) and gap.end() < len(text):
            value, position = _DECODER.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        line = first_line + min(error.lineno - 1, text.rstrip().count("\n"))
        raise FileError("bad_json", line=line, column=error.colno) from None
    return values


def _zipped(lists: dict[str, list[Any]]) -> list[Any]:
    if len(set(map(len, lists.values()))) > 1:
        raise FileError("list_lengths")
    return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]


def _records(value: Any, is_name: IsName) -> list[Any]:
    """Find the records in a list, in columns, or in the shapes that pandas writes."""
    if isinstance(value, list):
        return value
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [value["columns"], *value["data"]]
    if lists := {name: item for name, item in value.items() if isinstance(item, list) and item}:
        length = max(map(len, lists.values()))
        only, *others = (item for item in lists.values() if len(item) == length)
        if not others and isinstance(only[0], dict | list):
            return list(only)
        return _zipped({n: item for n, item in lists.items() if len(item) == length or is_name(n)})
    parts = {name: item for name, item in value.items() if isinstance(item, dict) and item}
    if not parts:
        raise FileError("json_shape")
    if len(parts) == 1:
        return _records(next(iter(parts.values())), is_name)
    if any(map(is_name, next(iter(parts.values())))):
        return list(parts.values())
    index = dict.fromkeys(key for column in parts.values() for key in column)
    return [{name: column.get(key) for name, column in parts.items()} for key in index]


def _keyed(records: Callable[[], Iterator[Any]]) -> Rows:
    """Rows of objects. A key is flattened only if one of its columns is asked for."""
    keys: dict[str, str] = {}  # each column's key in a record
    seen: set[tuple[str, int]] = set()
    for _, row in _rows(islice(records(), NAMING_RECORDS)):
        for key, value in row.items():
            shape = key, len(value) if isinstance(value, list) else -1
            if isinstance(value, dict) or shape not in seen:
                seen.add(shape)
                keys |= {name: key for name, _ in _flatten(value, key)}
    if not (titles := list(keys)):
        raise FileError("empty")

    def cells(row: dict[str, Any], wanted: Container[str]) -> dict[str, str]:
        if set(map(type, row.values())) == {str}:
            return row
        return dict(chain.from_iterable(_flatten(v, k) for k, v in row.items() if k in wanted))

    def scan(positions: list[int]) -> Iterator[Chunk]:
        names = [titles[position] for position in positions]
        wanted, size = {keys[name] for name in names}, rows_at_once(len(titles))
        flat = ((line, cells(row, wanted)) for line, row in _rows(records()))
        while some := list(islice(flat, size)):
            yield [line for line, _ in some], [[r.get(n, "") for _, r in some] for n in names]

    _, top = next(scan(list(range(len(titles)))))
    return Rows(titles, list(map(list, zip(*top, strict=True))), scan, [])


def _rows(records: Iterable[Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """A row for each record; or, for a tagged sentence, for each token, with a gap after them."""
    line = 0
    for record in records:
        if not isinstance(record, dict):
            raise FileError("json_shape")
        if list in map(type, record.values()):
            lists = {key: item for key, item in record.items() if isinstance(item, list) and item}
            tags = {k: v for k, v in lists.items() if all(TAG.fullmatch(str(tag)) for tag in v)}
            if length := len(_zipped(tags)):
                for token in _zipped({k: v for k, v in lists.items() if len(v) == length}):
                    yield (line := line + 1), record | token
                line += 1
                continue
            labels, scores = lists.get("labels", []), lists.get("scores", [])
            if len(labels) == len(scores) > 1 and all(number(str(x)) is None for x in labels):
                # A zero-shot pipeline sorts both lists by score, so a position is no class.
                by_label = dict(zip(map(str, labels), scores, strict=True))
                record = record | {"labels": {}, "scores": by_label}
        yield (line := line + 1), record


def _flatten(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value.keys() == {"type", "values"}:  # Spark's dense vector
        value = value["values"]
    if isinstance(value, list) and len(value) == 1:
        yield from _flatten(value[0], path)
    elif isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten(item, f"{path}.{name}")
    else:
        yield path, "" if value is None else str(value)
