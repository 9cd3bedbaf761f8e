"""One column, held compactly, and its profile: kind, distinct values, range and gaps."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress, count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._parse.cells import fold, number, spelling

MAX_CLASSES = 1000
MAX_SPELLINGS = 3 * MAX_CLASSES

_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


class Column:
    """Cells as codes into their few spellings or, once there are too many, as numbers.

    Attributes:
        gaps: The folded spellings that are no values.
        text: The row and the cell of the first value that is no number. Known after `values`.
        doubtful: The same for a cell like ``1,234``, unless another shows the comma to be decimal.
    """

    def __init__(self, gaps: Collection[str]) -> None:
        self.gaps = gaps
        self.text: tuple[int, str] | None = None
        self.doubtful: tuple[int, str] | None = None
        self._codes: dict[str, int] | None = defaultdict(count().__next__)
        self._chunks: list[NDArray[Any]] = []
        self._length = 0
        self._decimal_comma = False

    def __len__(self) -> int:
        return self._length

    def extend(self, cells: Sequence[str]) -> "Column":
        """Take the next rows' cells."""
        if self._codes is not None:
            self._chunks.append(np.fromiter(map(self._codes.__getitem__, cells), np.int16))
            if len(self._codes) > MAX_SPELLINGS:
                self._chunks, self._codes = [self._parse_spellings()[self.codes]], None
        elif self.text:
            self._chunks.append(np.full(len(cells), np.nan))
        else:
            self._chunks.append(self._parse(cells, lambda i: self._length + i))
        self._length += len(cells)
        return self

    def only(self, kept: slice | NDArray[np.bool_]) -> "Column":
        """The same column on some of its rows."""
        some, cells = Column(self.gaps), self._joined()[kept]
        some._chunks, some._length, some._codes = [cells], len(cells), None
        if self._codes is not None:
            used = np.bincount(cells, minlength=len(self._codes)) > 0
            some._codes = dict(zip(compress(self._codes, used), count()))
            if not used.all():
                some._chunks = [(np.cumsum(used) - 1).astype(np.int16)[cells]]
        elif self.text or self.doubtful:
            rows = np.arange(len(self))[kept]
            some.text, some.doubtful = (
                (int(rows.searchsorted(at[0])), at[1]) if at and at[0] <= rows[-1] else None
                for at in (self.text, self.doubtful)
            )
        return some

    def _joined(self) -> NDArray[Any]:
        if len(self._chunks) > 1:
            self._chunks = [np.concatenate(self._chunks)]
        return self._chunks[0]

    def _parse_spellings(self) -> NDArray[np.float64]:
        return self._parse(self.cells, lambda code: int((self.codes == code).argmax()))

    def _parse(self, cells: Sequence[str], row: Callable[[int], int]) -> NDArray[np.float64]:
        joined = "\0".join(cells)
        if "_" not in joined:  # float() reads the id 1_2 as twelve
            plain = joined.replace(",", ".").split("\0") if self._decimal_comma else cells
            with suppress(ValueError):
                return np.array(plain, np.float64).reshape(len(cells))
        values = np.full(len(cells), np.nan)
        for i, cell in enumerate(cells):
            if (value := number(cell)) is not None:
                values[i] = value
            elif fold(spelling(cell)) not in self.gaps:
                self.text = row(i), cell
                break
            if not self._decimal_comma and "," in cell:
                if _THOUSANDS_OR_DECIMAL.fullmatch(cell.strip()):
                    self.doubtful = self.doubtful or (row(i), cell)
                elif "." not in cell:
                    self._decimal_comma, self.doubtful = True, None
        return values

    @cached_property
    def values(self) -> NDArray[np.float64] | None:
        """The numbers that occur, and NaN for a gap; None if any cell is text or all are gaps."""
        values = self._joined() if self._codes is None else self._parse_spellings()
        return None if self.text or np.isnan(values).all() else values

    @cached_property
    def figures(self) -> NDArray[np.float64]:
        """For each row, its number, or NaN."""
        if self._codes is None:
            return np.full(len(self), np.nan) if self.values is None else self.values
        return np.array(list(map(number, self.cells)), np.float64)[self.codes]

    @property
    def numbers(self) -> NDArray[np.float64] | None:
        """The same, if the column holds nothing but numbers and gaps."""
        return None if self.values is None else self.figures

    @property
    def blank(self) -> NDArray[np.bool_]:
        """For each row, whether its cell is empty."""
        if self._codes is None:
            return np.isnan(self.figures) & (not self.text)
        return np.equal(self.codes, self._codes.get("", -1))

    @property
    def cells(self) -> list[str]:
        """The distinct cells, in order of appearance; none if there are too many for labels."""
        return list(self._codes or ())

    @cached_property
    def spellings(self) -> list[str]:
        """Those cells as labels."""
        return list(map(spelling, self.cells))

    @property
    def codes(self) -> NDArray[np.int16]:
        """For each row, the position of its cell in `cells`."""
        return self._joined()

    @cached_property
    def labels(self) -> set[str]:
        """The distinct spellings that are surely not missing."""
        return {label for label in self.spellings if fold(label) not in self.gaps}

    @cached_property
    def fractional(self) -> bool:
        """Whether the column holds numbers, and not only whole ones."""
        values = self.values
        if values is not None and self.cells:
            values = np.array([number(label) for label in self.labels], np.float64)
        return values is not None and any((np.floor(v) < v).any() for v in (values[:100], values))

    @property
    def holds_labels(self) -> bool:
        """Whether the values could be classes rather than measurements or ids."""
        few = len(self.labels) <= min(20, len(self) / 4)
        return 0 < len(self.labels) <= MAX_CLASSES and (few or not self.fractional)

    @property
    def is_index(self) -> bool:
        """Whether every row has a value of its own, which is no measurement."""
        return (not self.cells or len(self.cells) == len(self) > 2) and not self.fractional

    def within(self, low: float, high: float = math.inf) -> bool:
        """Whether the column holds numbers, all from `low` to `high`."""
        return self.values is not None and not ((self.values < low) | (self.values > high)).any()
