"""ROC AUC and average precision, for one class or for each class against the rest."""

import math
from collections.abc import Callable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import InputError, check_choice, listing
from clfmetrics._inputs.arrays import Array, as_array, check_aligned
from clfmetrics._inputs.labels import Label, Labels, check_one_kind, label_list
from clfmetrics._labels.averages import Score
from clfmetrics._scores.ranking import Ranking, Truth, score_column

ScoreTable = ArrayLike | Mapping[Any, ArrayLike]
AreaAverage = Literal["macro", "weighted"] | None


def area_under_roc(ranking: Ranking) -> float:
    """The share of positive-negative pairs in which the negative does not come out on top."""
    if ranking.is_undefined("ROC AUC"):
        return math.nan
    return ranking.positives.mean(lambda score, _: 1 - ranking.negatives.share_above(score))


def area_under_pr(ranking: Ranking) -> float:
    """The mean precision at the positives' scores, which are the only places where recall rises."""
    if ranking.is_undefined("Average precision"):
        return math.nan
    return ranking.positives.mean(lambda score, tp: tp / (tp + ranking.negatives.at_least(score)))


def roc_auc(
    y_true: ArrayLike,
    y_score: ScoreTable,
    *,
    pos_label: Label | None = None,
    average: AreaAverage = "macro",
    labels: Labels | None = None,
    sample_weight: ArrayLike | None = None,
) -> Score:
    """How often does a random positive get a higher score than a random negative?

    The area under the ROC curve; a tie counts as half. From 0 to 1: random scores give 0.5, and
    scores that point the wrong way give less. NaN, with a warning, if either side is absent.

    Args:
        y_true: The true class of each row.
        y_score: A score for each row, or a table with a column of scores for each class. The
            columns of a data frame or a mapping are matched to the classes by name.
        pos_label: The positive class. With a table, only its column is scored.
        average: How a table's classes, each scored against the rest, are combined: "macro",
            "weighted" by their support, or None for an array with a value for each.
        labels: The class of each column of an array, such as `model.classes_`; whole numbers in
            ascending order need none. For columns with names, the classes to score.
        sample_weight: How much each row counts.
    """
    return _area(area_under_roc, y_true, y_score, pos_label, average, labels, sample_weight)


def average_precision(
    y_true: ArrayLike,
    y_score: ScoreTable,
    *,
    pos_label: Label | None = None,
    average: AreaAverage = "macro",
    labels: Labels | None = None,
    sample_weight: ArrayLike | None = None,
) -> Score:
    """How high is precision, on average, at the moment when each positive is found?

    AP = sum of (rise in recall) x precision over the thresholds: the area under the PR curve drawn
    as steps, never as trapezoids. From 0 to 1; a constant score gives the share of positives.
    The arguments are those of `roc_auc`.
    """
    return _area(area_under_pr, y_true, y_score, pos_label, average, labels, sample_weight)


def _area(
    area: Callable[[Ranking], float],
    y_true: ArrayLike,
    y_score: Any,
    pos_label: Label | None,
    average: AreaAverage,
    labels: Labels | None,
    sample_weight: ArrayLike | None,
) -> Score:
    check_choice(average, "average", ("macro", "weighted", None))
    truth = Truth.read(y_true, sample_weight)
    table = y_score if _column_names(y_score) else as_array(y_score, "y_score")
    if isinstance(table, np.ndarray) and (table.ndim != 2 or table.shape[1] == 1):
        if labels is not None:
            raise InputError("labels= is for a table of scores. With one column, use pos_label=.")
        scores = score_column(table, "y_score")
        check_aligned(y_true=y_true, y_score=y_score, sample_weight=sample_weight)
        return area(Ranking(truth, truth.positive(pos_label), scores))

    positive = None if pos_label is None else truth.positive(pos_label)
    values, support = [], []
    for label, given in _columns(table, truth, labels, positive).items():
        name = f"y_score for class {label!r}"
        scores = score_column(given, name)
        check_aligned(y_true=y_true, y_score=given, sample_weight=sample_weight)
        ranking = Ranking(truth, label, scores, name)
        values.append(area(ranking))
        support.append(ranking.positives.total)
    if average is None and positive is None:
        return np.array(values)
    if average == "weighted" and any(support):
        return float(np.average(np.where(support, values, 0), weights=support))
    return float(np.mean(values))


def _column_names(table: Any) -> list[Any]:
    if isinstance(table, Mapping):
        return list(table)
    names = list(getattr(table, "columns", ()))
    return names if len(names) > 1 else []


def _columns(
    table: Any, truth: Truth, labels: Labels | None, positive: Label | None
) -> dict[Label, Any]:
    """Find the scores of each class that is asked for."""
    classes = truth.labels if labels is None else label_list(labels)
    check_one_kind([*truth.labels, *classes], "y_true and labels=")
    wanted = classes if positive is None else (positive,)
    # A CSV header or polars can name the column of class 1 only "1".
    names = {str(name): name for name in _column_names(table)}
    if names and (labels is None or any(str(label) in names for label in classes)):
        found = {label: table[names[str(label)]] for label in wanted if str(label) in names}
    elif isinstance(table, Mapping):
        found = {}
    else:
        array = as_array(table, "y_score")
        _check_order_is_known(array, classes, is_guess=labels is None, positive=positive)
        found = dict(zip(classes, array.T, strict=True))
    if missing := [label for label in wanted if label not in found]:
        raise InputError(
            f"y_score has no column for class {listing(missing)}; it has "
            f"{listing(names or classes)}. Name each column after its class, or pass an array "
            "and list its columns' classes in labels=."
        )
    return {label: found[label] for label in wanted}


def _check_order_is_known(
    array: Array, classes: tuple[Label, ...], *, is_guess: bool, positive: Label | None
) -> None:
    fix = "List the class of each column in labels=, such as labels=model.classes_."
    if array.shape[1] != len(classes):
        raise InputError(
            f"y_score has {array.shape[1]} columns for {len(classes)} classes "
            f"({listing(classes)}). {fix}"
        )
    if is_guess and isinstance(classes[0], str):
        raise InputError(f"Which column of y_score is for which of {listing(classes)}? {fix}")
    if is_guess and len(classes) == 2 and positive is None:
        raise InputError(
            "y_score has a column for each of two classes. Pass the positive class's column, "
            "such as y_score[:, 1], or pass labels= to average over both."
        )
