"""Notice the columns under which folds or models are stacked."""

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._names import is_only, kinds
from clfmetrics.files._table import Table

MAX_GROUPS = 100


def is_group(name: str) -> bool:
    """Whether a name is that of a fold, a split or a model."""
    return is_only(name, "group") or is_only(name, "model")


def likely_groups(table: Table, free: list[str]) -> list[str]:
    """The columns that are named like groups and have as few values."""
    named = [name for name in free if is_group(name) or "model" in kinds(name)]
    return [n for n in named if 1 < len(table[n].labels) <= MAX_GROUPS and not table[n].fractional]


def stacks_models(table: Table, name: str, y_true: NDArray[np.int16]) -> bool:
    """Whether a column is called "model", or its groups go through the same cases."""
    column = table[name]
    if is_only(name, "group") or not 1 < len(column.labels) <= MAX_GROUPS or column.fractional:
        return False
    if is_only(name, "model"):
        return True
    if np.ptp(np.bincount(column.codes)):
        return False
    first, second = (y_true[column.codes == code] for code in (0, 1))
    return "model" in kinds(name) or same_cases(first, second)


def same_cases(first: NDArray[np.int16], second: NDArray[np.int16]) -> bool:
    """Whether two groups' true classes agree, row for row, in more than being sorted."""
    changes = np.count_nonzero(np.diff(first))
    return bool(np.array_equal(first, second) and changes > 3 * len(np.unique(first)))
