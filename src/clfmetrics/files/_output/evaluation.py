"""Every figure of the report, from the package's own metrics, under its name in the JSON."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

import clfmetrics as cm
from clfmetrics.files._output.calibration import certainty
from clfmetrics.files._roles.classes import UNKNOWN
from clfmetrics.files._roles.runs import Run, same_cases

Figures = dict[str, Any]
CLASS_METRICS = ("precision", "recall", "f1")


@dataclass(frozen=True)
class Result:
    """A run, judged.

    Attributes:
        run: It has predictions, made from its scores if the file has none.
        whole: The score that stands for certainty, if the scores are probabilities.
    """

    run: Run
    figures: Figures
    whole: int | None

    @property
    def positives(self) -> int:
        return int((self.run.y_true == self.run.positive).sum())

    @property
    def share_answered(self) -> float:
        """Rounded down to a thousandth, so that 100% means every row."""
        return 1000 * int(self.figures["n"]) // len(self.run.y_true) / 1000


@contextmanager
def quietly() -> Iterator[None]:
    """The findings say what the warnings would, in the report's language."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", cm.InputWarning)
        warnings.simplefilter("ignore", cm.UndefinedMetricWarning)
        yield


@quietly()
def evaluate(
    runs: list[Run], threshold: float | None, *, stacked: bool
) -> tuple[list[Result], list[Figures]]:
    """Judge and compare runs. With `stacked`, the groups are models, and may share their rows."""
    models = {id(run.model): run.model for run in runs}  # a model's groups are read alike
    wholes = {key: certainty(model) for key, model in models.items()}
    results = [_judge(run, threshold, wholes[id(run.model)]) for run in runs]
    return results, list(_comparisons([result.run for result in results], stacked))


@quietly()
def on_shared_rows(results: list[Result]) -> list[Figures]:
    """The figures as the JSON has them: over the rows where no model has a gap.

    Where those are not the rows that a model answered, `own_rows` has the report's figures.
    """
    shared: dict[str | None, Any] = {}
    for run in (result.run for result in results):
        whole = run.answered if run.y_score is None else run.answered & run.scored
        shared[run.group] = shared.get(run.group, True) & whole
    return [_on_rows(result, shared[result.run.group]) for result in results]


def _on_rows(result: Result, rows: NDArray[np.bool_]) -> Figures:
    if np.array_equal(rows, result.run.answered):
        return result.figures
    run = result.run.rows(rows)
    figures = _answer_figures(run) | _score_figures(run, result.whole) | _entities(run)
    return result.figures | figures | {"own_rows": {name: result.figures[name] for name in figures}}


def _judge(run: Run, given: float | None, whole: int | None) -> Result:
    ranking = _score_figures(run.rows(run.scored), whole)
    threshold, fitted = _threshold(run, given, ranking.get("suggested_threshold"))
    run = _with_predictions(run, threshold)
    figures = {
        "model": run.model.name,
        "group": run.group,
        "labels": run.labels,
        "pos_label": None if run.positive is None else run.labels[run.positive],
        "threshold": threshold,
        "threshold_fitted": fitted,
        "unanswered": int((~run.answered).sum()),
        **_share("accuracy_all_rows", run.right),
    }
    if run.positive is not None:
        figures |= _share("recall_all_rows", run.right[run.y_true == run.positive])
    figures |= _answer_figures(run.rows(run.answered)) | ranking | _entities(run)
    return Result(run, figures, whole)


def _threshold(run: Run, given: float | None, best: Figures | None) -> tuple[float | None, bool]:
    """Where the scores are cut, and whether that was chosen on the rows that it is judged on."""
    if run.y_pred is not None or run.positive is None:
        return None, False
    if run.threshold is not None:
        return run.threshold, True
    if (threshold := run.model.usual_threshold if given is None else given) is not None:
        return threshold, False
    return best["threshold"] if best else float(np.fmin.reduce(run.scores)), True


def _with_predictions(run: Run, threshold: float | None) -> Run:
    if run.y_pred is not None:
        return run
    if threshold is None or run.positive is None:
        classes = np.argmax(run.scores, axis=1)
    else:
        classes = np.where(run.scores >= threshold, run.positive, 1 - run.positive)
    return replace(run, y_pred=np.where(run.scored, classes, UNKNOWN).astype(np.int16))


def _entry(name: str, interval: cm.Interval) -> Figures:
    return {name: interval.value, f"{name}_interval": [interval.low, interval.high]}


def _share(name: str, right: NDArray[np.bool_]) -> Figures:
    matrix = cm.ConfusionMatrix.binary(tp=int(right.sum()), fn=int((~right).sum()), fp=0, tn=1)
    return _entry(name, matrix.interval("recall"))


def _answer_figures(run: Run) -> Figures:
    """Of a run whose every row has an answer. With no rows the keys stay, and are undefined."""
    assert run.y_pred is not None
    size, positive = len(run.labels), None if run.positive is None else run.labels[run.positive]
    cells = run.y_true.astype(np.int64) * size + run.y_pred
    counts = np.bincount(cells, minlength=size**2).reshape(size, size)
    matrix = cm.ConfusionMatrix(counts if cells.size else counts + 1, labels=run.labels)
    figures = _label_figures(matrix, positive)
    if not cells.size:
        figures = dict.fromkeys(figures) | {"per_class": []}
    return {"n": cells.size, "confusion_matrix": counts} | figures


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
        for name in (*CLASS_METRICS, "specificity", "npv"):
            figures |= _entry(name, matrix.interval(name, pos_label=positive))
    figures |= {f"macro_{name}": getattr(matrix, name)(average="macro") for name in CLASS_METRICS}
    return figures | {"mcc": matrix.mcc(), "cohen_kappa": matrix.cohen_kappa(), "per_class": rows}


def _score_figures(run: Run, whole: int | None) -> Figures:
    """Of a run whose every row has a score."""
    if run.y_score is None:
        return {}
    return _ranking_figures(run) | (_probability_figures(run, whole) if whole else {})


def _probability_figures(run: Run, whole: int) -> Figures:
    """Each baseline is that of always answering with the classes' shares of these rows."""
    names = "brier_score", "baseline_brier_score", "log_loss", "baseline_log_loss", "ruled_out"
    if not run.scores.size:
        return dict.fromkeys(names)
    shares = np.bincount(run.y_true) / len(run.y_true)
    shares = shares[shares > 0]
    spread, entropy = float(shares @ (1 - shares)), abs(float(shares @ np.log(shares)))
    given: Any = run.scores / whole
    if run.positive is None:
        truth: Any = run.y_true
        of_truth = np.take_along_axis(given, run.y_true[:, None], 1)
        given, ruled_out = dict(enumerate(given.T)), of_truth == 0
    else:
        truth = run.y_true == run.positive
        spread, ruled_out = spread / 2, given == ~truth
    brier, loss = cm.brier_score(truth, given), cm.log_loss(truth, given)
    return dict(zip(names, (brier, spread, loss, entropy, int(ruled_out.sum())), strict=True))


def _ranking_figures(run: Run) -> Figures:
    if not run.scores.size:
        binary = ["roc_auc_interval", "suggested_threshold"] * (run.positive is not None)
        return dict.fromkeys(["roc_auc", "average_precision", *binary])
    if run.positive is None:
        table = dict(enumerate(run.scores.T))
        return {
            "roc_auc": cm.roc_auc(run.y_true, table),
            "average_precision": cm.average_precision(run.y_true, table),
        }
    is_positive = run.y_true == run.positive
    suggested = None
    if is_positive.any() and not is_positive.all():
        best = cm.choose_threshold(is_positive, run.scores, beta=1)
        suggested = {"threshold": best.threshold, "f1": best.matrix.f1()}
    return _entry("roc_auc", cm.roc_auc_interval(is_positive, run.scores)) | {
        "average_precision": cm.average_precision(is_positive, run.scores),
        "suggested_threshold": suggested,
    }


def _entities(run: Run) -> Figures:
    if (sentences := run.sentences) is None:
        return {}

    def as_bio(codes: Any) -> list[NDArray[Any]]:
        """IOBES and BILOU say more than BIO does. A token with no answer is outside."""
        tags = [*run.labels, "O"]
        opening, inside = (
            np.array([t if t == "O" else p + t[1:] for t in tags], object) for p in "BI"
        )
        opens, closes = (
            np.array([tag[0] in kinds for tag in tags])[codes] for kinds in ("BSU", "ELSU")
        )
        bio = np.where(opens | np.roll(closes, 1), opening[codes], inside[codes])
        return np.split(bio, np.flatnonzero(np.diff(sentences)) + 1)

    try:
        table = cm.entity_report(as_bio(run.y_true), as_bio(run.y_pred), output_dict=True)
    except cm.InputError:  # these rows have no entity
        return {"entities": None}
    rows = {
        name: dict(zip((*CLASS_METRICS, "support"), row.values(), strict=True))
        for name, row in table.items()
    }
    types = [{"label": name, **row} for name, row in rows.items() if not name.endswith(" avg")]
    return {"entities": rows["micro avg"] | {"per_class": types}}


def _comparisons(runs: list[Run], stacked: bool) -> Iterator[Figures]:
    """Compare each run with the first earlier one on the same rows."""
    for j, b in enumerate(runs):
        for i, a in enumerate(runs[:j]):
            if a.group == b.group or (stacked and same_cases(a.y_true, b.y_true)):
                yield {"first": i, "second": j, **_compare(a, b)}
                break


def _compare(a: Run, b: Run) -> Figures:
    """On all the rows. No answer is a wrong one, and no score is the worst one."""
    right_a, right_b = a.right, b.right
    figures: Figures = {
        "mcnemar": {
            "only_first": int((right_a & ~right_b).sum()),
            "only_second": int((right_b & ~right_a).sum()),
            "p_value": cm.mcnemar(np.ones_like(right_a), right_a, right_b).p_value,
        }
    }
    if a.positive is not None and a.scored.any() and b.scored.any():
        is_positive = a.y_true == a.positive
        worst = np.where(is_positive, -1, 1) * np.finfo(np.float64).max
        first, second = (np.where(run.scored, run.scores, worst) for run in (a, b))
        if not np.array_equal(first, second):
            auc = cm.compare_auc(is_positive, first, second)
            figures["roc_auc"] = {
                "difference": auc.difference,
                "interval": [auc.low, auc.high],
                "p_value": auc.p_value,
            }
    return figures
