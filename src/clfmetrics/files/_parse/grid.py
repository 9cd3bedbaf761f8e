"""Find the table among lines of cells: under titles and a header, and above remarks."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count, islice
from operator import itemgetter

import numpy as np

from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._parse.cells import number, tidy
from clfmetrics.files._parse.table import FOOTER_ROWS, Chunk, Record, Rows, rows_at_once

Records = Callable[[], Iterator[Record]]  # starts a pass; an empty line is a record too
Line = tuple[int, Record]
IsName = Callable[[str], bool]  # whether a cell is a name that the caller is looking for

_RULE = re.compile(r"[\s:+=|-]*[-=]{3}[\s:+=|-]*|```\w*|-DOCSTART-.*")  # between rows of data
_ANSWER = re.compile(r"-?\d*[.,]\d+(e-?\d+)?%?|[BIES]-[A-Z_]+")  # is no column's name


def frame(records: Records, is_name: IsName) -> Rows:
    """Every line becomes a row, or a note, or an error."""
    filled = filter(_is_data, enumerate(records(), 1))
    sample = list(islice(filled, 10))
    if not sample:
        raise FileError("empty")
    sample += islice(filled, rows_at_once(len(sample[-1][1])))
    width = Counter(len(row) for _, row in reversed(sample)).most_common(1)[0][0]
    start, header = _find_header(sample, width, is_name)
    body = [row for _, row in sample[start:]]
    if not body:
        raise FileError("empty")
    titles = header
    if len(header) == width - 1 and len({row[0] for row in body}) == len(body) > 2:
        titles = ["", *header]  # R and printed data frames leave out the index's name
    elif any(header[width:]) or 0 < len(header) < width:
        width = len(header)
    heading = [line for line, row in sample[:start] if row is not header]
    top = [row[:width] for row in body if len(row) >= width and row != header]
    numbered = all(number(row[0]) is not None for row in top)
    grid = _Grid(records, header, width, sample[start][0], heading, numbered)
    return Rows(titles[:width] or [""] * width, top, grid.scan, grid.notes)


@dataclass
class _Grid:
    """The lines from `first` on. With `numbered`, each row starts with a number."""

    records: Records
    header: Record
    width: int
    first: int
    heading: list[int]
    numbered: bool
    notes: list[Message] = field(default_factory=list)

    def scan(self, positions: list[int]) -> Iterator[Chunk]:
        records, size = islice(self.records(), self.first - 1, None), rows_at_once(self.width)
        self._passed, self._last = list(self.heading), 0
        self._misfits: list[Line] = []  # a footer, unless a row follows them
        for first in count(self.first, size):
            if not (rows := list(islice(records, size))):
                break
            lines = np.arange(first, first + len(rows))
            if self._misfits or len(rows) < size or first == self.first or not self._regular(rows):
                kept = list(self._sift(enumerate(rows, first)))
                lines, rows = np.array([line for line, _ in kept]), [row for _, row in kept]
            if rows:
                self._last = lines[-1]
                yield lines, [[row[position] for row in rows] for position in positions]
        self.notes[:] = map(self._footer, self._misfits)
        if self._passed:
            self.notes.append(Message("not_data", count=len(self._passed), line=self._passed[0]))

    def _regular(self, rows: list[Record]) -> bool:
        """Whether each row is whole, and neither empty nor the header again."""
        if set(map(len, rows)) != {self.width}:
            return False
        if {"", *self.header[:1]}.isdisjoint([row[0] for row in rows]):  # the quick, usual case
            return True
        return all(map(any, rows)) and self.header not in rows

    def _sift(self, lines: Iterator[Line]) -> Iterator[Line]:
        for line, row in filter(_is_data, filter(itemgetter(1), lines)):
            fits = len(row) >= self.width and not tidy("".join(row[self.width :]))
            if row == self.header or (not fits and row[0].startswith("#")):
                self._passed.append(line)
            elif "..." in row and set(row) <= {"..", "..."}:
                raise FileError("abridged", line=line)
            elif self._misfits and (fits or len(self._misfits) > 5 * FOOTER_ROWS):
                raise self._ragged(*self._misfits[0])
            elif fits:
                yield line, row
            else:
                self._misfits.append((line, row))

    def _footer(self, misfit: Line) -> Message:
        """A last line of another width is set apart, or is words. Otherwise it was cut short."""
        line, row = misfit
        first, *others = filter(None, map(tidy, row))
        words = number(first) is None and (
            self.numbered or first.endswith(":") or (" " in first and not others)
        )
        if not (words or self._misfits[0][0] > self._last + 1):
            raise self._ragged(line, row)
        return Message("footer", line=line, text=tidy(" ".join(row)))

    def _ragged(self, line: int, row: Record) -> FileError:
        problem = "nul" if "\0" in "".join(row) else "ragged"
        return FileError(problem, line=line, found=len(row), expected=self.width)


def _is_data(line: Line) -> bool:
    text = tidy("".join(line[1])[:1000]).strip("\x1a")
    return bool(text) and not _RULE.fullmatch(text)


def _find_header(sample: list[Line], width: int, is_name: IsName) -> tuple[int, Record]:
    """Where in the sample the data start, and the header (empty if there is none)."""
    rows = [row for _, row in sample]
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = sorted(filled)[len(filled) // 2]
    full = [i for i, cells in enumerate(filled) if cells >= max(min(2, usual), usual / 2)]

    def below(i: int) -> list[Record]:
        return [row for row in rows[i + 1 :] if row != rows[i] and len(row) >= len(rows[i])]

    @cache
    def new_words(i: int) -> dict[int, str]:
        """The text that does not recur under it, as a label such as "true" would."""
        if any(_ANSWER.fullmatch(cell.strip()) for cell in rows[i]):
            return {}
        others, texts = below(i), ((j, c) for j, c in enumerate(rows[i]) if number(c) is None)
        return {j: cell for j, cell in texts if all(row[j] != cell for row in others)}

    def named(i: int) -> int:
        return min(2, sum(map(is_name, new_words(i).values())))

    def over_numbers(i: int) -> list[bool]:
        others = [row for row in below(i) if len(row) == len(rows[i])]
        body = others[:-1] if len(others) > 3 else others  # the last may be a total
        numeric = (all(number(row[j]) is not None for row in body) for j in new_words(i))
        return list(numeric) if len(others) > 2 else []

    top = [i for i in full if abs(len(rows[i]) - width) <= 1][:20] or full
    best = max(top, key=named)
    cells = list(filter(None, rows[best]))
    numbered = cells == list(map(str, range(len(cells)))) and len(below(best)) > 2  # by pandas
    numbered &= any(all(row[j] != c for row in below(best)) for j, c in enumerate(rows[best]))
    worded = len(set(new_words(best).values())) > len(cells) / 2
    if not (named(best) or worded or numbered or any(over_numbers(best))):
        return best, []
    start = best + 1  # a second header has only new words: names, or units over numbers
    if start < len(rows) - 1 and len(new_words(start)) == filled[start] > 1:
        start += named(start) == 2 or any(over_numbers(start))
    return start, rows[best]
