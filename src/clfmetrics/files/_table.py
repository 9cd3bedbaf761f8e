"""Find the table among a file's rows, and read the columns that are asked for."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._column import Column, number, tidy
from clfmetrics.files._formats import Record, Rows
from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._names import role_words

Cells = dict[int, list[str] | NDArray[np.float64]]  # by the position of their column

MAX_ROWS = 20_000_000
SAMPLED_ROWS = 500
CHUNK_ROWS = 1000
FOOTER_ROWS = 20
TOTAL = re.compile(r"(grand )?totals?|sum|suma|razem|ogółem|łącznie", re.IGNORECASE)
RULE = re.compile(r"[\s:+=|-]*[-=]{3}[\s:+=|-]*|```\w*|-DOCSTART-.*")  # between rows of data


class ParsedTable:
    """Named columns. Each is parsed when first needed, so features cost little.

    Attributes:
        names: The columns' names; their numbers, from 1, where the file gives none.
        unnamed: Those of the names that are such numbers.
        lines: For each row, its line in the file. Known once a column is loaded.
        notes: What was passed over on the way.
    """

    def __init__(self, rows: Rows, progress: Callable[[int], None] | None = None) -> None:
        self._rows = rows
        self._progress = progress
        self._columns: dict[str, Column] = {}
        numbered = enumerate(rows.split(rows.read()), rows.first_line)
        sample = list(islice(filter(_is_data, numbered), SAMPLED_ROWS))
        if not sample:
            raise FileError("empty")
        self._width = Counter(len(row) for _, row in reversed(sample)).most_common(1)[0][0]
        self._skip, self._header = _find_header(sample, self._width)
        body = [row for line, row in sample if line > self._skip]
        if not body:
            raise FileError("empty")
        header = self._header
        if len(header) == self._width - 1 and len({row[0] for row in body}) == len(body) > 2:
            header = ["", *header]  # R and printed data frames leave out the index's name
        elif any(header[self._width :]) or 0 < len(header) < self._width:
            self._width = len(header)
        self._titles = header[: self._width] or [""] * self._width
        self.names = _unique_names(self._titles)
        self.unnamed = {n for n, title in zip(self.names, self._titles, strict=True) if not title}
        self._sample = [row for row in body if len(row) >= self._width]
        self.lines: NDArray[np.int64] = np.empty(0, np.int64)
        self.notes: list[Message] = []

    def __getitem__(self, name: str) -> Column:
        self.load([name])
        return self._columns[name]

    def peek(self, name: str) -> Column:
        """The top of a column, which takes no pass over the file."""
        position, column = self.names.index(name), Column()
        column.extend([row[position] for row in self._sample])
        return column

    def load(self, names: Iterable[str]) -> None:
        """Read, in one pass, those of the columns that are not read yet."""
        columns = {name: Column() for name in names if name not in self._columns}
        if not columns:
            return
        placed = {self.names.index(name): column for name, column in columns.items()}
        lines, total = [], 0
        self.notes = []
        for numbers, cells in self._chunks(placed):
            for position, column in placed.items():
                column.extend(cells[position])
            lines.append(numbers)
            total += len(numbers)
            if total > MAX_ROWS:
                raise FileError("too_many_rows", limit=MAX_ROWS)
            if self._progress:
                self._progress(total)
        if not total:
            raise FileError("empty")
        self.lines = np.concatenate(lines)
        self._columns |= columns

    def _chunks(self, columns: dict[int, Column]) -> Iterator[tuple[NDArray[np.int64], Cells]]:
        """The line numbers and the columns' cells of some rows at a time."""
        source, line = self._rows.read(), self._skip + 1
        list(islice(self._rows.split(source), line - self._rows.first_line))
        ahead: list[Any] = []  # held back, so that the last chunk holds any footer whole
        while raw := ahead + list(islice(source, CHUNK_ROWS + FOOTER_ROWS - len(ahead))):
            numbers = np.arange(line, line + CHUNK_ROWS, dtype=np.int64)
            inner = line > self._skip + 1
            last = len(raw) < CHUNK_ROWS + FOOTER_ROWS
            if inner and not last and (cells := self._regular_cells(raw, columns)):
                ahead = raw[CHUNK_ROWS:]
            else:
                rest = chain(raw, source)  # a quoted cell may run on past these lines
                rows = list(islice(self._rows.split(rest, line), None if last else CHUNK_ROWS))
                ahead = list(islice(rest, FOOTER_ROWS))
                plain = set(map(len, rows)) == {self._width} and all(map(any, rows))
                if not (plain and inner and ahead) or self._header in rows:
                    kept = self._mend(list(enumerate(rows, line)), last=not ahead)
                    numbers, rows = np.array([n for n, _ in kept], np.int64), [r for _, r in kept]
                cells = {position: list(map(itemgetter(position), rows)) for position in columns}
            yield numbers, cells
            line += CHUNK_ROWS

    def _regular_cells(self, lines: list[Any], columns: dict[int, Column]) -> Cells | None:
        """A chunk's cells the fast way; None if it may hold an empty row or a repeated header."""
        types = [columns[i].cell_type if i in columns else "U0" for i in range(self._width)]
        if (rows := self._rows.split_at_once(lines, types)) is None:
            return None
        cells: Cells = {i: rows[f"f{i}"][:CHUNK_ROWS].copy() for i in columns}
        texts = {i: list(cells[i]) for i in columns if types[i] == "O"}
        empty = len(texts) == len(cells) and all("" in text for text in texts.values())
        titled = self._header and any(self._titles[i] in text for i, text in texts.items())
        return None if empty or titled else cells | texts

    def _mend(self, rows: list[tuple[int, Record]], *, last: bool) -> list[tuple[int, Record]]:
        """Drop empty rows, repeated headers and a footer; refuse rows of another width."""
        rows = [item for item in rows if _is_data(item) and item[1] != self._header]
        while last and len(rows) > 1 and self._is_footer(rows[-1], rows[-2][0]):
            line, row = rows.pop()
            self.notes.append(Message("footer", line=line, text=tidy(" ".join(row))))
        kept = []
        for line, row in rows:
            if len(row) != self._width and row[0].startswith("#"):
                continue
            if "..." in row and set(row) <= {"..", "..."}:
                raise FileError("abridged", line=line)
            if len(row) < self._width or tidy("".join(row[self._width :])):
                raise FileError("ragged", line=line, found=len(row), expected=self._width)
            kept.append((line, row))
        return kept

    def _is_footer(self, item: tuple[int, Record], line_above: int) -> bool:
        line, row = item
        filled = [cell for cell in map(tidy, row) if cell]
        if TOTAL.fullmatch(filled[0].rstrip(":")):
            return True
        remark = len(filled) == 1 and number(filled[0]) is None and " " in filled[0]
        return remark or (len(row) != self._width and line > line_above + 1)


def _is_data(item: tuple[int, Record]) -> bool:
    text = "".join(item[1]).strip(" \t\xa0\x1a\ufeff")
    return bool(text) and not RULE.fullmatch(text)


def _find_header(sample: list[tuple[int, Record]], width: int) -> tuple[int, Record]:
    """How many lines precede the data, and the header among them (empty if there is none)."""
    filled = [sum(bool(cell.strip()) for cell in row) for _, row in sample]
    usual = sorted(filled)[len(filled) // 2]
    full = [i for i, count in enumerate(filled) if count >= max(min(2, usual), usual / 2)]

    def new_cells(i: int) -> list[str]:
        """The cells of a row that do not recur under it, as labels such as "true" would."""
        row = sample[i][1]
        below = [other for _, other in sample[i + 1 :] if other != row and len(other) >= len(row)]
        return [cell for j, cell in enumerate(row) if all(other[j] != cell for other in below)]

    def named(i: int) -> int:
        if not any(map(role_words, sample[i][1])) or _holds_answers(sample[i][1]):
            return 0
        return min(2, sum(bool(role_words(cell)) for cell in new_cells(i)))

    top = [i for i in full if abs(len(sample[i][1]) - width) <= 1][:20] or full
    best = max(top, key=named)
    line, row = sample[best]
    new = new_cells(best)
    unnamed = [cell for cell in row if cell] == [str(j) for j in range(sum(map(bool, row)))]
    texts = [j for j, cell in enumerate(row) if cell in new and number(cell) is None]
    below = [other for _, other in sample[best + 1 :] if len(other) == len(row)]
    over_numbers = any(all(number(other[j]) is not None for other in below) for j in texts)
    titled = len(texts) > sum(map(bool, row)) / 2 and not _holds_answers(row)
    if named(best) or titled or (len(below) > 2 and (over_numbers or (unnamed and new))):
        return line, row
    return line - 1, []


def _holds_answers(row: Record) -> bool:
    """A fraction or an entity's tag is no column's name."""
    answer = r"-?\d*[.,]\d+(e-?\d+)?%?|[BI]-[A-Z_]+"
    return any(re.fullmatch(answer, cell.strip()) for cell in row)


def _unique_names(header: Record) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = (tidy(cell).removeprefix("# ") if position == 1 else tidy(cell)) or str(position)
        while name in names or (name in header and not cell):
            name = f"{name} ({position})"
        names[name] = None
    return list(names)
