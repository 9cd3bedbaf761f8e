"""One column of a file, held compactly, and the ways in which its cells are spelled."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_CLASSES = 1000
MAX_SPELLINGS = 3 * MAX_CLASSES

MISSING = {"", "na", "n/a", "#n/a", "#n/d", "#n/d!", "<na>", "nan", "null", "\\n"}
MISSING_OR_CLASS = {"none", "?", "-", "–", "—", ".", "unknown", "brak", "nieznana", "b/d"}

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def tidy(cell: str) -> str:
    """Drop what nobody sees: outer and doubled spaces, marks of zero width, decomposed letters."""
    return " ".join(unicodedata.normalize("NFKC", cell).translate({0xFEFF: "", 0x200B: ""}).split())


def _unwrap(text: str) -> str:
    """Take a number out of Excel's ``'1``, numpy's ``[1]`` or torch's ``tensor(1)``."""
    wrapped = re.fullmatch(r"(?:'|\[|tensor\()(-?\d[\d.e+-]*)[\])]?", text)
    return wrapped[1] if wrapped else text


def number(cell: str) -> float | None:
    """Read ``0.5``, ``0,5``, ``50%`` or ``1 234,5``. NaN if it is missing, None if it is text."""
    with suppress(ValueError):
        return None if "_" in cell else float(cell.replace(",", "."))
    text = _unwrap(tidy(cell)).replace("−", "-")
    if text.casefold() in MISSING | MISSING_OR_CLASS:
        return math.nan
    exponent = "e-2" if text.endswith("%") else ""  # dividing by 100 would move 0.07 off 0.07
    text = text.removesuffix("%").rstrip()
    if (grouped := _GROUPED.fullmatch(text)) and (grouped[1] in "' " or grouped[2] or grouped[3]):
        text = text.replace(grouped[1], "")
    with suppress(ValueError):
        return float(text.replace(",", ".") + exponent)
    return None


def spelling(cell: str) -> str:
    """A label as it is shown: ``1.0``, ``1,00`` and `` 1`` are all ``1``."""
    text = _unwrap(tidy(cell))
    whole = re.fullmatch(r"([-−+]?\d{1,18})([.,]0*)?|([-+]?\d\.\d*0e\+0\d)", text)
    if whole and not whole[3]:
        return str(int(whole[1].replace("−", "-")))
    return f"{float(text):g}" if whole else text  # numpy.savetxt writes 1.000000e+00


class Column:
    """Cells as codes into their few spellings or, once there are too many, as numbers.

    Attributes:
        not_a_number: The row and the text of the first cell that is no number, if there is one.
        doubtful: The same for a cell like ``1,234``, unless another shows the comma to be decimal.
    """

    def __init__(self) -> None:
        self._codes: defaultdict[str, int] | None = defaultdict(count().__next__)
        self._chunks: list[NDArray[Any]] = []
        self._length = 0
        self.doubtful: tuple[int, str] | None = None
        self._decimal_comma = False
        self.not_a_number: tuple[int, str] | None = None

    @property
    def cell_type(self) -> str:
        """The numpy type in which the next cells are best given: numbers, or text."""
        return "O" if self._codes is not None or self._decimal_comma or self.not_a_number else "f8"

    def extend(self, cells: Sequence[str] | NDArray[np.float64]) -> None:
        """Take the next rows' cells."""
        if isinstance(cells, np.ndarray):
            self._chunks.append(cells)
        elif self._codes is not None:
            self._chunks.append(np.fromiter(map(self._codes.__getitem__, cells), np.int16))
            if len(self._codes) > MAX_SPELLINGS:
                self._chunks, self._codes = [self._decode()], None
        elif not self.not_a_number:
            self._chunks.append(self._parse(cells, range(self._length, self._length + len(cells))))
        self._length += len(cells)

    def _decode(self) -> NDArray[np.float64]:
        codes = np.concatenate(self._chunks)
        # Codes are given in order of appearance, so each first appears where their maximum grows.
        first = np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))
        values: NDArray[np.float64] = self._parse(list(self._codes or ()), first.tolist())[codes]
        return values

    def _parse(self, cells: Sequence[str], rows: Sequence[int]) -> NDArray[np.float64]:
        text = "\0".join(cells)
        if "_" not in text:  # float() reads the id 1_2 as twelve
            plain = text.replace(",", ".").split("\0") if self._decimal_comma else cells
            with suppress(ValueError):
                return np.fromiter(map(float, plain), np.float64).reshape(len(cells))
        values = np.full(len(cells), np.nan)
        for i, cell in enumerate(cells):
            if (value := number(cell)) is None:
                self.not_a_number = rows[i], cell
                break
            values[i] = value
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
        return None if self.not_a_number or np.isnan(values).all() else values

    @cached_property
    def spellings(self) -> list[str]:
        """The distinct cells, in order of appearance; none if there are too many for labels."""
        return list(map(spelling, self._codes or ()))

    @cached_property
    def codes(self) -> NDArray[np.int16]:
        """For each row, the position of its cell in ``spellings``."""
        return np.concatenate(self._chunks)

    @cached_property
    def labels(self) -> set[str]:
        """The distinct spellings that are surely not missing."""
        gaps = MISSING | MISSING_OR_CLASS
        return {label for label in self.spellings if label.casefold() not in gaps}

    @cached_property
    def fractional(self) -> bool:
        """Whether the column holds numbers, and not only whole ones."""
        return self.numbers is not None and bool((np.floor(self.numbers) < self.numbers).any())

    @property
    def holds_labels(self) -> bool:
        """Whether the values could be classes rather than measurements or ids."""
        few = len(self.labels) <= min(20, self._length / 4)
        return 0 < len(self.labels) <= MAX_CLASSES and (few or not self.fractional)

    def within(self, low: float, high: float) -> bool:
        """Whether the column holds numbers, all from ``low`` to ``high``."""
        return self.numbers is not None and not ((self.numbers < low) | (self.numbers > high)).any()
