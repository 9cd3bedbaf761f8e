"""Named columns, read when they are first needed, less any totals under them."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._parse.cells import number, spelling, tidy
from clfmetrics.files._parse.column import Column

Record = list[str]
Chunk = tuple[Sequence[int], list[list[str]]]  # some rows' lines, and the cells of each column

MAX_ROWS = 20_000_000
FOOTER_ROWS = 4
SURVEYED_COLUMNS = 50


def rows_at_once(width: int) -> int:
    """How many whole rows to hold, so that memory does not grow with their width."""
    return min(500, max(10, 200_000 // max(width, 1)))


class Rows(NamedTuple):
    """What every format comes down to.

    Attributes:
        titles: A cell for each column, empty if it has no name.
        top: The first rows.
        scan: Starts a pass over the columns at these positions.
        notes: What was passed over; complete after a pass.
    """

    titles: Record
    top: list[Record]
    scan: Callable[[list[int]], Iterator[Chunk]]
    notes: list[Message]


class ParsedTable:
    """A file's columns by name. Those that nobody asks for are never kept.

    Attributes:
        names: The columns' names; their numbers, from 1, where the file gives none.
        unnamed: Those of the names that are such numbers.
        lines: For each row, its line in the file. Known once a column is loaded.
    """

    def __init__(
        self, rows: Rows, gaps: Collection[str], progress: Callable[[int], None] | None = None
    ) -> None:
        self.rows, self._gaps, self._progress = rows, gaps, progress
        self._places = _unique_names(rows.titles)
        self._columns: dict[str, Column] = {}
        self.names = list(self._places)
        self.unnamed = {name for name, place in self._places.items() if not rows.titles[place]}
        self.lines: NDArray[np.int64] = np.empty(0, np.int64)
        self.footers: list[Message] = []

    def __getitem__(self, name: str) -> Column:
        self.load([name])
        return self._columns[name]

    def peek(self, name: str) -> Column:
        """The top of a column, which takes no pass over the file."""
        return Column(self._gaps).extend([row[self._places[name]] for row in self.rows.top])

    def survey(self, names: list[str]) -> dict[str, Column]:
        """The columns whole or, if there are too many to keep, their tops."""
        if len(names) > SURVEYED_COLUMNS:
            return {name: self._columns.get(name) or self.peek(name) for name in names}
        self.load(names)
        return {name: self[name] for name in names}

    def load(self, names: Iterable[str]) -> None:
        """Read, in one pass, those of the columns that are not read yet."""
        new = {name for name in names if name not in self._columns}
        if not new:
            return
        if not self._columns and len(self.rows.top) < 100:
            new.add(self.names[0])  # a short table's total may stand out only by its label
        columns = {name: Column(self._gaps) for name in sorted(new, key=self._places.__getitem__)}
        lines, total = [], 0
        last: list[tuple[str, ...]] = []
        for numbers, cells in self.rows.scan([self._places[name] for name in columns]):
            for column, part in zip(columns.values(), cells, strict=True):
                column.extend(part)
            last = [*last, *zip(*(part[-FOOTER_ROWS:] for part in cells), strict=True)]
            del last[:-FOOTER_ROWS]
            lines.append(np.fromiter(numbers, np.int64, len(numbers)))
            if (total := total + len(numbers)) > MAX_ROWS:
                raise FileError("too_many_rows", limit=MAX_ROWS)
            if self._progress:
                self._progress(total)
        if not total:
            raise FileError("empty")
        if not self._columns:
            self._end_above_footer(np.concatenate(lines), last, list(columns.values()))
        self._columns |= {name: column.above(len(self.lines)) for name, column in columns.items()}

    def _end_above_footer(
        self, lines: NDArray[np.int64], last: list[tuple[str, ...]], columns: list[Column]
    ) -> None:
        self.lines = lines
        for count in range(min(FOOTER_ROWS, len(lines) - 2), 0, -1):
            above = [column.above(len(lines) - count) for column in columns]
            if all(_is_footer(row, above, first=not i) for i, row in enumerate(last[-count:])):
                self.lines = lines[:-count]
                self.footers = [
                    Message("footer", line=int(line), text=tidy(" ".join(row)))
                    for line, row in zip(lines[-count:], last[-count:], strict=True)
                ]
                return


def _is_footer(row: Sequence[str], above: list[Column], *, first: bool) -> bool:
    """Whether a row is a remark or a summary. The first must also be unable to pass for data."""
    cells = [(tidy(cell), number(cell), column) for cell, column in zip(row, above, strict=True)]
    texts = [(cell, column) for cell, value, column in cells if value is None]
    figures = [(c, v, column) for c, v, column in cells if v is not None and math.isfinite(v)]
    if not all(_sums_up(*figure) for figure in figures) or any(
        spelling(cell) in column.labels for cell, column in texts
    ):
        return False
    if not first:
        return True
    if not figures:
        return len(texts) == 1 and (" " in texts[0][0] or texts[0][1].numbers is not None)
    if texts and texts[0][0] == next(cell for cell, _, _ in cells if cell):  # a label comes first
        measured = any(column.fractional for _, _, column in figures)
        if texts[0][1].numbers is not None or (measured and not texts[0][1].is_index):
            return True
    return any(_is_foreign(value, column) for _, value, column in figures)


def _sums_up(cell: str, value: float, above: Column) -> bool:
    """Whether a number is the count, the sum or the mean of a column, to its written digits."""
    digits = re.search(r"[.,](\d+) ?(%?)$", cell)
    error = 0.5 * 10 ** -(len(digits[1]) + 2 * len(digits[2])) if digits and value % 1 else 0
    summaries = [float(len(above))]
    if above.numbers is not None:
        with np.errstate(all="ignore"):
            summaries += [float(np.nansum(above.numbers)), float(np.nanmean(above.numbers))]
    return any(math.isclose(value, summary, abs_tol=error) for summary in summaries)


def _is_foreign(value: float, above: Column) -> bool:
    """Whether a number is not even the next class or id after those of a column."""
    if above.numbers is None:
        return bool(above.labels) and all(number(label) is None for label in above.labels)
    highest = float(np.nanmax(above.numbers))
    return value > max(highest, 1) if above.fractional else value > highest + 1 or value % 1 > 0


def _unique_names(titles: Record) -> dict[str, int]:
    places: dict[str, int] = {}
    taken = set(titles)
    for place, cell in enumerate(titles):
        name = (tidy(cell) if place else tidy(cell).removeprefix("# ")) or str(place + 1)
        while name in places or (not cell and name in taken):
            name = f"{name} ({place + 1})"
        places[name] = place
    return places
