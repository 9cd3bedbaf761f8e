"""Is model A better than model B, judged on the same rows?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import check_choice
from clfmetrics._inference import bootstrap
from clfmetrics._inference.area_intervals import (
    delong_error,
    read_for_interval,
    score_interval,
    smaller_class,
    variance_of_mean,
    warn_if_few_rows,
)
from clfmetrics._inference.intervals import (
    around,
    check_counts,
    check_level,
    decimals,
    warn_if_few,
    with_ends,
    z_value,
)
from clfmetrics._inputs.arrays import Array, Floats, check_aligned, weights
from clfmetrics._inputs.labels import Label, merge, read_labels
from clfmetrics._labels import averages, formulas
from clfmetrics._labels.averages import Average
from clfmetrics._labels.counts import Pairs, recode, used_labels
from clfmetrics._scores.areas import area_under_roc
from clfmetrics._scores.ranking import Ranking


@dataclass(frozen=True, repr=False)
class Comparison:
    """The difference between two models. An interval that holds 0 does not show them to be equal.

    Attributes:
        a: Model A's result.
        b: Model B's result.
        difference: a - b, so it is positive when A is better.
        low: The lower end of the difference's interval.
        high: The upper end.
        level: The confidence level.
        p_value: How often equally good models would differ by this much or more, either way.
    """

    a: float
    b: float
    difference: float
    low: float
    high: float
    level: float
    p_value: float

    def __repr__(self) -> str:
        digits = max(decimals(self.a), decimals(self.b))
        return (
            f"A = {self.a:.{digits}f}, B = {self.b:.{digits}f}, p = {self.p_value:.3g}\n"
            f"A - B = {with_ends(self.difference, self.low, self.high)} ({self.level * 100:g}%)"
        )


def _comparison(
    a: float, b: float, ends: tuple[float, float], level: float, p_value: float
) -> Comparison:
    interval = around(a - b, (max(ends[0], -1.0), min(ends[1], 1.0)), level, "")
    return Comparison(a, b, a - b, interval.low, interval.high, interval.level, min(p_value, 1.0))


def compare_auc(
    y_true: ArrayLike,
    score_a: ArrayLike,
    score_b: ArrayLike,
    *,
    pos_label: Label | None = None,
    level: float = 0.95,
    method: Literal["smoothed", "wald", "score"] = "smoothed",
    sample_weight: ArrayLike | None = None,
) -> Comparison:
    """Does model A rank these rows better than model B?

    The result compares their ROC AUC. The other options are those of `roc_auc_interval`.

    Args:
        method: "wald" is DeLong's paired test, with the interval difference ± z x standard error.
            "smoothed" is the same after each class gains a fraction of a row that only A ranks
            rightly and one that only B does, which keeps it from being too narrow for good models
            with few positives. "score" joins the two models' "score" intervals through DeLong's
            correlation, and reads an approximate p-value off the result. It stands in for "wald"
            when the standard error is 0 or a class has a single row.
    """
    check_choice(method, "method", ("smoothed", "wald", "score"))
    first = read_for_interval(y_true, score_a, pos_label, sample_weight, level, "score_a")
    second = read_for_interval(y_true, score_b, pos_label, sample_weight, level, "score_b")
    a = area_under_roc(first)
    if math.isnan(a):
        return _comparison(a, a, (a, a), level, a)
    warn_if_few_rows(first)
    b, z = area_under_roc(second), z_value(level)
    error = _paired_delong_error(first, second, extremes=(-1, 1) if method == "smoothed" else ())
    fewest = smaller_class(first)
    down = up = z * error
    if method == "score" or (method == "wald" and (error == 0 or fewest == 1)):
        error_a, error_b = delong_error(first), delong_error(second)
        covariance = (error_a**2 + error_b**2 - error**2) / 2
        correlation = covariance / (error_a * error_b) if error_a * error_b else 0
        # A few rows cannot show that two models always agree, and 1 could leave no width.
        correlation = min(correlation, 1 - 1 / fewest)
        (low_a, high_a), (low_b, high_b) = score_interval(a, first, z), score_interval(b, second, z)
        down, up = (
            math.sqrt((x - y) ** 2 + 2 * (1 - correlation) * x * y)
            for x, y in ((a - low_a, high_b - b), (high_a - a, b - low_b))
        )
    errors_from_zero = 0 if a == b else z * abs(a - b) / (down if a > b else up)
    p_value = math.erfc(errors_from_zero / math.sqrt(2))
    return _comparison(a, b, (a - b - down, a - b + up), level, p_value)


def _paired_delong_error(a: Ranking, b: Ranking, extremes: Sequence[float]) -> float:
    weight = np.ones(len(a.scores)) if a.truth.weight is None else a.truth.weight
    variance = 0.0
    for rows, others_a, others_b in (
        (a.is_positive, a.negatives, b.negatives),
        (~a.is_positive, a.positives, b.positives),
    ):
        gap = others_a.share_above(a.scores[rows]) - others_b.share_above(b.scores[rows])
        variance += variance_of_mean(gap, weight[rows], extremes)
    return math.sqrt(variance)


def mcnemar(
    y_true: ArrayLike,
    pred_a: ArrayLike,
    pred_b: ArrayLike,
    *,
    level: float = 0.95,
    sample_weight: ArrayLike | None = None,
) -> Comparison:
    """Is model A right more often than model B?

    The result compares their accuracy. Only rows that exactly one of them gets right tell them
    apart: the p-value is the exact chance of a split as uneven from a fair coin. The interval
    adds one such row for each model to the normal approximation, so near the border it can
    disagree with the p-value. Weights must be counts of rows.
    """
    check_level(level)
    _, (true, a, b), rows = _joint_counts(y_true, pred_a, pred_b, sample_weight)
    right_a, right_b, n = a == true, b == true, float(rows.sum())
    only_a, only_b = float(rows @ (right_a & ~right_b)), float(rows @ (right_b & ~right_a))
    centre = (only_a - only_b) / (n + 2)
    reach = z_value(level) * math.sqrt(((only_a + only_b + 2) / (n + 2) - centre**2) / (n + 2))
    p_value = 2 * _chance_of_at_most(min(only_a, only_b), only_a + only_b)
    accuracies = float(rows @ right_a) / n, float(rows @ right_b) / n
    return _comparison(*accuracies, (centre - reach, centre + reach), level, p_value)


def _chance_of_at_most(heads: float, tosses: float) -> float:
    """The lower tail of a fair coin, summed downwards until the terms no longer matter."""
    ways = math.lgamma(tosses + 1) - math.lgamma(heads + 1) - math.lgamma(tosses - heads + 1)
    k = np.arange(heads, max(heads - 50 - 5 * math.sqrt(tosses), 0), -1)
    return math.exp(ways - tosses * math.log(2)) * float(1 + np.cumprod(k / (tosses - k + 1)).sum())


def compare_f1(
    y_true: ArrayLike,
    pred_a: ArrayLike,
    pred_b: ArrayLike,
    *,
    pos_label: Label | None = None,
    average: Average = "binary",
    level: float = 0.95,
    draws: int = bootstrap.DRAWS,
    seed: int = 0,
    sample_weight: ArrayLike | None = None,
) -> Comparison:
    """Does model A have a higher F1 than model B?

    A smoothed bootstrap that keeps each row's two predictions together. The p-value is twice the
    share of draws on the rarer side of 0, and is never below 2 / (draws + 1). An average runs over
    the classes of all three columns. `pos_label` and `average` are those of `f1`, and the other
    options those of `average_precision_interval`.
    """
    check_choice(average, "average", ("binary", "macro", "micro", "weighted"))
    check_level(level)
    bootstrap.check_draws(draws, seed)
    labels, codes, rows = _joint_counts(y_true, pred_a, pred_b, sample_weight)
    tables = [Pairs(labels, codes[0], predicted, rows).per_class() for predicted in codes[1:]]
    a, b = (averages.score(formulas.F1, t, pos_label, average, None, "warn") for t in tables)
    if math.isnan(a - b) or len(labels) == 1:
        return _comparison(a, b, (math.nan, math.nan), level, math.nan)
    chosen = labels
    if average == "binary":
        (positive,) = averages.positive_class(tables[0], pos_label).labels
        codes, labels, chosen = (codes == labels.index(positive)).astype(np.intp), (0, 1), (1,)
    warn_if_few(rows @ (codes[1] != codes[2]), "the number of rows on which the models disagree")
    (true, by_a, by_b), cells = bootstrap.smooth(list(codes), rows)

    def f1(predicted: Array, drawn: Floats) -> Floats:
        counts = bootstrap.stacked_counts(labels, true, predicted, drawn).select(chosen)
        return bootstrap.stacked_average(formulas.F1, counts, average, "warn")

    gaps = bootstrap.redraw(cells, lambda drawn: f1(by_a, drawn) - f1(by_b, drawn), draws, seed)
    return _comparison(a, b, bootstrap.middle(gaps, level), level, bootstrap.two_sided_p(gaps))


def _joint_counts(
    y_true: ArrayLike, pred_a: ArrayLike, pred_b: ArrayLike, sample_weight: ArrayLike | None
) -> tuple[tuple[Label, ...], Array, Floats]:
    """Count the rows for each combination of true class, A's prediction and B's prediction."""
    given = {"y_true": y_true, "pred_a": pred_a, "pred_b": pred_b}
    columns = [read_labels(values, name) for name, values in given.items()]
    weight = weights(sample_weight)
    check_counts(weight)
    check_aligned(**given, sample_weight=sample_weight)
    labels = merge(
        (label for one in columns for label in used_labels(one)), (), "y_true and the models"
    )
    position = {label: i for i, label in enumerate(labels)}
    codes = np.stack([recode(one, position) for one in columns])
    rows = np.ones(codes.shape[1]) if weight is None else weight
    return labels, *bootstrap.distinct_cells(codes, rows)
