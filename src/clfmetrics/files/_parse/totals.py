"""Rows that sum up other rows, told by their arithmetic."""

import math
import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._parse.cells import number, spelling, tidy
from clfmetrics.files._parse.column import Column

# Decides only about a last row with no figure in it, where there is no arithmetic to go by.
TOTAL = re.compile(r"((grand )?totals?|suma?|razem|ogółem|łącznie):?", re.IGNORECASE)
TRIED_ROWS = 20  # of those that stand out, before a table is taken to have no subtotals


def sums_up(value: float, figures: NDArray[np.float64], *, counts: bool = True) -> bool:
    """Whether a number is the sum, the mean or the count of some cells, to its written digits."""
    known = figures[np.isfinite(figures)]
    summaries = [known.sum(), known.mean()] if known.size else []
    if counts or not known.size:
        summaries.append(len(figures))
    digits = len(np.format_float_positional(value).partition(".")[2])
    error = 0.5 * 10**-digits if digits else 0
    return any(math.isclose(value, summary, abs_tol=error) for summary in summaries)


def is_footer(row: Sequence[str], above: list[Column], *, first: bool) -> bool:
    """Whether a row is a remark or a summary. The first must also be unable to pass for data."""
    cells = [(tidy(cell), number(cell), column) for cell, column in zip(row, above, strict=True)]
    texts = [(cell, column) for cell, value, column in cells if value is None]
    figures = [(v, column) for _, v, column in cells if v is not None and math.isfinite(v)]
    if any(spelling(cell) in column.labels for cell, column in texts):
        return False
    stands_out = not first or any(_is_foreign(*figure) for figure in figures)
    if texts and texts[0][0] == next(cell for cell, _, _ in cells if cell):  # a label comes first
        label, column = texts[0]
        if figures:
            measured = not column.is_index and any(each.fractional for _, each in figures)
            stands_out |= measured or column.values is not None
        elif len(texts) == 1:
            stands_out |= " " in label or column.values is not None or bool(TOTAL.fullmatch(label))
    return stands_out and all(sums_up(value, column.figures) for value, column in figures)


def _is_foreign(value: float, above: Column) -> bool:
    """Whether a number is not even the next class or id after those of a column."""
    if above.values is None:
        return bool(above.labels) and all(number(label) is None for label in above.labels)
    highest = float(np.nanmax(above.values))
    if above.fractional:
        return value > max(highest, 1)
    # A handful of numbered classes can add up to a further class by chance.
    return value % 1 > 0 or (value > highest + 1 and (highest == 1 or len(above) >= 10))


def subtotals(columns: list[Column]) -> tuple[list[int], bool]:
    """The rows that sum up a block beside them, and whether they account for the whole table."""
    doubtful: list[int] = []
    for column in columns:
        for odd in _standing_out(column):
            if not 0 < np.count_nonzero(odd) <= 0.4 * len(odd):
                continue
            rows = np.flatnonzero(odd).tolist()
            for below in False, True:
                found = _summing(columns, rows[:TRIED_ROWS], odd, below=below)
                if 2 * len(found) <= len(rows[:TRIED_ROWS]) or found == [len(odd) - 1]:
                    continue
                closed = odd[0 if below else -1] and len(rows) > 1
                if closed and _summing(columns, rows, odd, below=below) == rows:
                    return rows, True
                if len(found) > 1 or not np.isnan(column.figures[found[0]]):
                    doubtful = doubtful or found
    return doubtful, False


def _standing_out(column: Column) -> Iterator[NDArray[np.bool_]]:
    """The ways in which a few cells may be unlike the rest of a column."""
    figures = column.figures
    yield from (column.blank, np.isnan(figures), ~np.isnan(figures), figures > 1)
    if column.cells:
        yield np.floor(figures) < figures
        numbered = set(map(number, column.labels))
        yield figures > next(n for n in range(2, len(numbered) + 3) if n not in numbered)


def _summing(
    columns: list[Column], rows: list[int], odd: NDArray[np.bool_], *, below: bool
) -> list[int]:
    """Those of the odd rows that sum up the rows as far as the next odd one, or all the rows."""
    edges, found = np.r_[-1, np.flatnonzero(odd), len(odd)], []
    counts = len(rows) > 1  # a lone row that counts numbered classes may be one of them
    for i, row in enumerate(rows):
        start, end = edges[i + below] + 1, edges[i + below + 1]
        grand = start == end and row in (0, len(odd) - 1)  # it adjoins a subtotal
        block = ~odd if grand else slice(start, end)
        cells = [(c.figures[row], c.figures) for c in columns if np.isfinite(c.figures[row])]
        telling = any(value > 2 or value % 1 for value, _ in cells)  # 0, 1 and 2 add up by chance
        sums = (sums_up(value, figures[block], counts=counts) for value, figures in cells)
        if telling and (end - start > 1 or grand) and all(sums):
            found.append(row)
    return found
