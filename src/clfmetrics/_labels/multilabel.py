"""Several labels a row, given as tables of 0s and 1s with a column for each label."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import InputError, listing
from clfmetrics._inputs.arrays import Array, as_array, check_aligned, numbers, weights
from clfmetrics._inputs.labels import Label, Labels, label_list
from clfmetrics._labels import averages
from clfmetrics._labels.averages import Average, Score, ZeroDivision
from clfmetrics._labels.counts import Counts
from clfmetrics._labels.formulas import Metric


def is_multilabel(y_true: Any) -> bool:
    """Tell a table from a column, without converting either."""
    if isinstance(y_true, list | tuple):
        first = y_true[0] if y_true else None
        if isinstance(first, np.ndarray):
            return first.size > 1
        return isinstance(first, list | tuple) and len(first) > 1
    shape: tuple[int, ...] = getattr(y_true, "shape", ())
    return len(shape) == 2 and shape[1] > 1


class Indicators(NamedTuple):
    """The truth and the predictions as boolean tables. A label is the number of its column."""

    labels: Sequence[Label]
    true: Array
    predicted: Array
    weight: Array | None

    def _outcomes(self) -> tuple[Array, Array, Array, Array]:
        true, predicted = self.true, self.predicted
        return true & predicted, true & ~predicted, ~true & predicted, ~true & ~predicted

    def per_label(self) -> Counts:
        """Count down each column."""
        totals = (
            cells.sum(axis=0, dtype=np.float64)
            if self.weight is None
            else self.weight.astype(np.float64) @ cells
            for cells in self._outcomes()
        )
        return Counts(self.labels, *totals)

    def samples_average(self, metric: Metric, zero_division: ZeroDivision) -> tuple[float, Array]:
        """Score each row by its own labels. Gives the mean, and the rows that came to 0/0."""
        totals = (cells.sum(axis=1, dtype=np.float64) for cells in self._outcomes())
        values = metric.formula(Counts(range(len(self.true)), *totals))
        return averages.mean(values, self.weight, zero_division), np.flatnonzero(np.isnan(values))

    def subset_accuracy(self) -> float:
        """The share of rows with every label right."""
        return float(np.average((self.true == self.predicted).all(axis=1), weights=self.weight))


def _table(values: ArrayLike, name: str) -> Array:
    if hasattr(values, "toarray"):
        raise InputError(f"{name} is a sparse matrix. Pass {name}.toarray().")
    table = as_array(values, name)
    if table.size == 0:
        raise InputError(f"{name} is empty. Give at least one row.")
    if table.dtype.kind != "b":
        if isinstance(table.flat[0], str):
            raise InputError(
                f"{name} is a table of text. For several labels a row, give a column of 0s and "
                "1s for each label; for sentences of tags, use entity_report."
            )
        table = numbers(table, name)
        other = table[(table != 0) & (table != 1)]
        if other.size and table.ndim == 2 and np.allclose(table.sum(axis=1), 1, atol=0.02):
            raise InputError(
                f"Each row of {name} adds up to 1, like probabilities of classes that exclude one "
                "another. Turn both tables into classes with argmax(axis=1)."
            )
        if other.size:
            raise InputError(
                f"With several labels a row, {name} must hold only 0 and 1, but it has "
                f"{other[0]}. If these are scores, use apply_threshold(y_score, 0.5)."
            )
    return table.astype(bool, copy=False)


def indicators(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    labels: Labels | None,
    sample_weight: ArrayLike | None,
) -> Indicators:
    """Check two tables, and keep the columns that `labels` names."""
    true, predicted = _table(y_true, "y_true"), _table(y_pred, "y_pred")
    if true.shape != predicted.shape or true.ndim != 2:
        raise InputError(
            f"y_true has the shape {true.shape} and y_pred {predicted.shape}. Give both a column "
            "for each label, or turn one-hot rows into classes with argmax(axis=1)."
        )
    weight = weights(sample_weight)
    check_aligned(y_true=y_true, y_pred=y_pred, sample_weight=sample_weight)
    names, other_names = (list(getattr(table, "columns", ())) for table in (y_true, y_pred))
    if names != other_names and set(names) == set(other_names):
        raise InputError(
            "y_true and y_pred have the same columns in a different order. "
            "Pass y_pred[y_true.columns]."
        )
    columns = range(true.shape[1])
    if labels is None:
        return Indicators(columns, true, predicted, weight)
    chosen = label_list(labels)
    if unknown := [label for label in chosen if label not in columns]:
        raise InputError(
            f"With several labels a row, labels= takes column numbers from 0 to {columns[-1]}, "
            f"not {listing(unknown)}."
        )
    kept = np.array(chosen, np.intp)
    return Indicators(chosen, true[:, kept], predicted[:, kept], weight)


def score(
    metric: Metric,
    tables: Indicators,
    pos_label: object,
    average: Average,
    zero_division: ZeroDivision,
) -> Score:
    """Compute a metric that has a value for each label."""
    if average == "binary":
        raise InputError(
            "With several labels a row, choose average='micro', 'macro', 'weighted', "
            "'samples' or None."
        )
    if average != "samples":
        return averages.score(metric, tables.per_label(), pos_label, average, None, zero_division)
    averages.check_zero_division(zero_division)
    value, undefined = tables.samples_average(metric, zero_division)
    if zero_division == "warn" and undefined.size:
        subject = f" for row {listing(undefined.tolist())}"
        cause = "the row has no label to divide by"
        averages.warn_undefined(metric, subject, averaged=True, cause=cause)
    return value
