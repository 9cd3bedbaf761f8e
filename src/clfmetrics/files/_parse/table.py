"""Named columns, read when they are first needed, less any totals among them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._parse.cells import tidy
from clfmetrics.files._parse.column import Column
from clfmetrics.files._parse.totals import is_footer, subtotals

Record = list[str]
Chunk = tuple[ArrayLike, list[list[str]]]  # some rows' lines, and the cells of each column

MAX_ROWS = 20_000_000
FOOTER_ROWS = 4
SURVEYED_COLUMNS = 50
SUMMED_COLUMNS = 12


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
        totals: A note on the rows that were left out as totals or remarks.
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
        self.totals: list[Message] = []

    def __getitem__(self, name: str) -> Column:
        self.load([name])
        return self._columns[name]

    def line(self, name: str, label: str) -> int:
        """Where a label first occurs in a column."""
        return int(self.lines[(self[name].codes == self[name].spellings.index(label)).argmax()])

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
            lines.append(np.asarray(numbers, np.int64))
            if (total := total + len(lines[-1])) > MAX_ROWS:
                raise FileError("too_many_rows", limit=MAX_ROWS)
            if self._progress:
                self._progress(total)
        if not total:
            raise FileError("empty")
        if self._columns:
            kept = np.isin(np.concatenate(lines), self.lines)
            self._columns |= {name: column.only(kept) for name, column in columns.items()}
        else:
            self._columns, self.lines = columns, np.concatenate(lines)
            self._leave_out_footer(last)

    def leave_out_subtotals(self, names: list[str]) -> int | None:
        """Tell them by these columns. If some may be missed, only give the line of the first."""
        rows, certain = subtotals([self[name] for name in names[:SUMMED_COLUMNS]])
        line = int(self.lines[rows[0]]) if rows else None
        if not certain:
            return line
        self.totals.append(Message("subtotals", count=len(rows), line=line))
        self._keep(~np.isin(np.arange(len(self.lines)), rows))
        return None

    def _leave_out_footer(self, last: list[tuple[str, ...]]) -> None:
        for count in range(min(FOOTER_ROWS, len(self.lines) - 2), 0, -1):
            above = [column.only(slice(-count)) for column in self._columns.values()]
            if all(is_footer(row, above, first=not i) for i, row in enumerate(last[-count:])):
                for line, row in zip(self.lines[-count:], last[-count:], strict=True):
                    self.totals.append(Message("footer", line=int(line), text=tidy(" ".join(row))))
                self._keep(slice(-count))
                return

    def _keep(self, kept: slice | NDArray[np.bool_]) -> None:
        self._columns = {name: column.only(kept) for name, column in self._columns.items()}
        self.lines = self.lines[kept]


def _unique_names(titles: Record) -> dict[str, int]:
    places: dict[str, int] = {}
    taken = set(titles)
    for place, cell in enumerate(titles):
        name = (tidy(cell) if place else tidy(cell).removeprefix("# ")) or str(place + 1)
        while name in places or (not cell and name in taken):
            name = f"{name} ({place + 1})"
        places[name] = place
    return places
