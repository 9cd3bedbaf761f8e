"""Every figure of the report, from the package's own metrics, under its name in the JSON."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

import clfmetrics as cm
from clfmetrics.files._names import kinds
from clfmetrics.files._rows import Run, same_cases

Figures = dict[str, Any]
CLASS_METRICS = ("precision", "recall", "f1")


@dataclass(frozen=True)
class Result:
    """A run, judged.

    Attributes:
        fitted: Whether the threshold was chosen on the rows that it is judged on.
    """

    run: Run
    y_pred: NDArray[Any]
    matrix: cm.ConfusionMatrix
    figures: Figures
    fitted: bool


def evaluate(
    runs: list[Run], threshold: float | None, *, stacked: bool
) -> tuple[list[Result], list[Figures]]:
    """Judge and compare runs. With ``stacked``, the groups are models, and may share their rows."""
    with warnings.catch_warnings():
        # The findings say the same, in the report's language.
        warnings.simplefilter("ignore", cm.InputWarning)
        warnings.simplefilter("ignore", cm.UndefinedMetricWarning)
        results = [_judge(run, threshold) for run in runs]
        return results, list(_comparisons(results, stacked))


def _judge(run: Run, threshold: float | None) -> Result:
    ranking = _score_figures(run)
    fitted = False
    y_pred: NDArray[Any]
    if run.y_pred is not None:
        y_pred, threshold = run.y_pred, None
    elif run.positive is None:
        y_pred, threshold = np.argmax(run.scores, axis=1), None
    else:
        if threshold is None:
            threshold = _usual_threshold(run)
        if threshold is None:
            best = ranking["suggested_threshold"]
            threshold, fitted = best["threshold"] if best else float(run.scores.min()), True
        y_pred = cm.apply_threshold(run.scores, threshold, labels=(1 - run.positive, run.positive))
    counts = cm.confusion_matrix(run.y_true, y_pred, labels=range(len(run.labels))).counts
    matrix = cm.ConfusionMatrix(counts, labels=run.labels)
    pos_label = None if run.positive is None else run.labels[run.positive]
    figures = {
        "model": run.model.name,
        "group": run.group,
        "n": len(y_pred),
        "labels": run.labels,
        "pos_label": pos_label,
        "threshold": threshold,
        "confusion_matrix": counts.tolist(),
        **_label_figures(matrix, pos_label),
        **ranking,
    }
    if run.sentences is not None:
        figures["entities"] = _entity_figures(run, y_pred)
    return Result(run, y_pred, matrix, figures, fitted)


def _usual_threshold(run: Run) -> float | None:
    """A half for probabilities, zero for logits and margins. Other scales have none."""
    assert run.model.y_score is not None
    low, high = np.nanmin(run.model.y_score), np.nanmax(run.model.y_score)  # the same in each group
    if low >= 0 and high <= 1:
        return 0.5
    if low >= 0 and high <= 100 and "probability" in kinds(run.model.score[0]):
        return 50.0
    return 0.0 if low < 0 < high else None


def _entry(name: str, interval: cm.Interval) -> Figures:
    return {name: interval.value, f"{name}_interval": [interval.low, interval.high]}


def _label_figures(matrix: cm.ConfusionMatrix, positive: str | None) -> Figures:
    support = matrix.counts.sum(axis=1)
    rows: list[Figures] = [
        {"label": label, "support": int(count)}
        for label, count in zip(matrix.labels, support, strict=True)
    ]
    for name in CLASS_METRICS:
        for row, interval in zip(rows, matrix.interval(name, average=None), strict=True):
            row |= _entry(name, interval)
    figures = _entry("accuracy", matrix.interval("accuracy"))
    figures["baseline_accuracy"] = float(support.max() / support.sum())
    figures["balanced_accuracy"] = matrix.balanced_accuracy()
    if positive is not None:
        for name in (*CLASS_METRICS, "specificity"):
            figures |= _entry(name, matrix.interval(name, pos_label=positive))
    figures |= {f"macro_{name}": getattr(matrix, name)(average="macro") for name in CLASS_METRICS}
    return figures | {"mcc": matrix.mcc(), "cohen_kappa": matrix.cohen_kappa(), "per_class": rows}


def _score_figures(run: Run) -> Figures:
    if run.y_score is None:
        return {}
    if run.positive is None:
        table = dict(enumerate(run.y_score.T))
        return {
            "roc_auc": cm.roc_auc(run.y_true, table),
            "average_precision": cm.average_precision(run.y_true, table),
        }
    is_positive = run.y_true == run.positive
    suggested = None
    if is_positive.any() and not is_positive.all():
        best = cm.choose_threshold(is_positive, run.y_score, beta=1)
        suggested = {"threshold": best.threshold, "f1": best.matrix.f1()}
    return _entry("roc_auc", cm.roc_auc_interval(is_positive, run.y_score)) | {
        "average_precision": cm.average_precision(is_positive, run.y_score),
        "suggested_threshold": suggested,
    }


def _entity_figures(run: Run, y_pred: NDArray[Any]) -> Figures | None:
    assert run.sentences is not None
    starts = np.flatnonzero(np.diff(run.sentences)) + 1
    tags = np.array(run.labels, object)
    true, predicted = (np.split(tags[codes], starts) for codes in (run.y_true, y_pred))
    try:
        table = cm.entity_report(true, predicted, output_dict=True)
    except cm.InputError:  # this group has no entity
        return None
    rows = {
        name: dict(zip((*CLASS_METRICS, "support"), row.values(), strict=True))
        for name, row in table.items()
    }
    types = [{"label": name, **row} for name, row in rows.items() if not name.endswith(" avg")]
    return rows["micro avg"] | {"per_class": types}


def _comparisons(results: list[Result], stacked: bool) -> Iterator[Figures]:
    """Compare each result with the first earlier one on the same rows."""
    for j, second in enumerate(results):
        for i, first in enumerate(results[:j]):
            a, b = first.run, second.run
            if a.group == b.group or (stacked and same_cases(a.y_true, b.y_true)):
                yield {"first": i, "second": j, **_compare(first, second)}
                break


def _compare(first: Result, second: Result) -> Figures:
    a, b = first.run, second.run
    right_a, right_b = first.y_pred == a.y_true, second.y_pred == b.y_true
    figures: Figures = {
        "mcnemar": {
            "only_first": int((right_a & ~right_b).sum()),
            "only_second": int((right_b & ~right_a).sum()),
            "p_value": cm.mcnemar(a.y_true, first.y_pred, second.y_pred).p_value,
        }
    }
    scored = a.positive is not None and a.y_score is not None and b.y_score is not None
    if scored and not np.array_equal(a.scores, b.scores):
        auc = cm.compare_auc(a.y_true == a.positive, a.scores, b.scores)
        figures["roc_auc"] = {
            "difference": auc.difference,
            "interval": [auc.low, auc.high],
            "p_value": auc.p_value,
        }
    return figures
