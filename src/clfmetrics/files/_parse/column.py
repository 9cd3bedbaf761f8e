"""One column, held compactly, and its profile: kind, distinct values, range and gaps."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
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
        text: The row and the cell of the first value that is no number. Known after `numbers`.
        doubtful: The same for a cell like ``1,234``, unless another shows the comma to be decimal.
    """

    def __init__(self, gaps: Collection[str]) -> None:
        self.gaps = gaps
        self.text: tuple[int, str] | None = None
        self.doubtful: tuple[int, str] | None = None
        self._codes: defaultdict[str, int] | None = defaultdict(count().__next__)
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
                self._chunks, self._codes = [self._decode()], None
        elif not self.text:
            self._chunks.append(self._parse(cells, range(self._length, self._length + len(cells))))
        self._length += len(cells)
        return self

    def above(self, row: int) -> "Column":
        """The same column, ending before a row."""
        top = Column(self.gaps)
        top._chunks, top._length, top._codes = [np.concatenate(self._chunks)[:row]], row, None
        if self._codes is None:
            top.text, top.doubtful = (
                cell if cell and cell[0] < row else None for cell in (self.text, self.doubtful)
            )
        else:
            last = top._chunks[0].max()
            top._codes = defaultdict(int, {c: i for c, i in self._codes.items() if i <= last})
        return top

    def _decode(self) -> NDArray[np.float64]:
        codes = np.concatenate(self._chunks)
        # Codes are given in order of appearance, so each first appears where their maximum grows.
        first = np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))
        values: NDArray[np.float64] = self._parse(self.cells, first.tolist())[codes]
        return values

    def _parse(self, cells: Sequence[str], rows: Sequence[int]) -> NDArray[np.float64]:
        joined = "\0".join(cells)
        if "_" not in joined:  # float() reads the id 1_2 as twelve
            plain = joined.replace(",", ".").split("\0") if self._decimal_comma else cells
            with suppress(ValueError):
                return np.fromiter(map(float, plain), np.float64).reshape(len(cells))
        values = np.full(len(cells), np.nan)
        for i, cell in enumerate(cells):
            if (value := number(cell)) is not None:
                values[i] = value
            elif fold(spelling(cell)) not in self.gaps:
                self.text = rows[i], cell
                break
            if not self._decimal_comma and "," in cell:
                if _THOUSANDS_OR_DECIMAL.fullmatch(cell.strip()):
                    self.doubtful = self.doubtful or (rows[i], cell)
                elif "." not in cell:
                    self._decimal_comma, self.doubtful = True, None
        return values

    @cached_property
    def numbers(self) -> NDArray[np.float64] | None:
        """The cells as numbers, NaN where missing; None if any is text or all are missing."""
        values = np.concatenate(self._chunks) if self._codes is None else self._decode()
        return None if self.text or np.isnan(values).all() else values

    @property
    def cells(self) -> list[str]:
        """The distinct cells, in order of appearance; none if there are too many for labels."""
        return list(self._codes or ())

    @cached_property
    def spellings(self) -> list[str]:
        """Those cells as labels."""
        return list(map(spelling, self.cells))

    @cached_property
    def codes(self) -> NDArray[np.int16]:
        """For each row, the position of its cell in `cells`."""
        return np.concatenate(self._chunks)

    @cached_property
    def labels(self) -> set[str]:
        """The distinct spellings that are surely not missing."""
        return {label for label in self.spellings if fold(label) not in self.gaps}

    @cached_property
    def fractional(self) -> bool:
        """Whether the column holds numbers, and not only whole ones."""
        values = self.numbers
        if values is not None and self.cells:
            values = np.array([number(label) for label in self.labels], np.float64)
        return values is not None and bool((np.floor(values) < values).any())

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
        return self.numbers is not None and not ((self.numbers < low) | (self.numbers > high)).any()
