"""What stands out in a result, most serious first, and the lesson that explains each point."""

from collections.abc import Iterator
from typing import NamedTuple

from clfmetrics.files._evaluation import Figures, Result
from clfmetrics.files._messages import Message

FEW_ROWS = 30  # a recall measured on fewer has an interval about 0.3 wide, or wider
RARE = 0.1
WORTH_MOVING = 0.02  # the least gain in F1 for which another threshold is mentioned
WEAK = 0.1  # how far under the macro average a class's F1 must be to be mentioned


class Finding(NamedTuple):
    message: Message
    lesson: str


def findings(result: Result) -> Iterator[Finding]:
    figures = result.figures
    if figures.get("entities"):
        yield Finding(Message("tokens", f1=figures["entities"]["f1"]), "multilabel")
    present = [row for row in figures["per_class"] if row["support"]]
    if len(present) == 1:
        yield Finding(Message("one_class", label=present[0]["label"]), "confusion-matrix")
        return
    yield _against_baseline(figures)
    yield from _about_classes(result)
    if result.run.y_score is not None and result.run.positive is not None:
        yield from _about_scores(result)


def _against_baseline(figures: Figures) -> Finding:
    accuracy, baseline = figures["accuracy"], figures["baseline_accuracy"]
    if accuracy == 1:
        return Finding(Message("perfect"), "why-different")
    if accuracy <= baseline:
        key = "below_baseline"
    else:
        key = "near_baseline" if figures["accuracy_interval"][0] <= baseline else "above_baseline"
    label = max(figures["per_class"], key=lambda row: row["support"])["label"]
    return Finding(Message(key, accuracy=accuracy, baseline=baseline, label=label), "accuracy")


def _about_classes(result: Result) -> Iterator[Finding]:
    figures = result.figures
    rows = list(zip(figures["per_class"], result.matrix.counts.sum(axis=0), strict=True))
    if labels := [row["label"] for row, predicted in rows if row["support"] and not predicted]:
        yield Finding(Message("never_predicted", labels=labels), "confusion-matrix")
    if labels := [row["label"] for row, predicted in rows if predicted and not row["support"]]:
        yield Finding(Message("never_true", labels=labels), "multiclass")
    if labels := [row["label"] for row, _ in rows if 0 < row["support"] < FEW_ROWS]:
        yield Finding(Message("few_rows", labels=labels, limit=FEW_ROWS), "uncertainty")
    if (label := figures["pos_label"]) is None:
        row = min((row for row, _ in rows if row["support"]), key=lambda row: row["f1"])
        if 0 < row["f1"] < figures["macro_f1"] - WEAK:
            values = {"label": row["label"], "f1": row["f1"], "macro": figures["macro_f1"]}
            yield Finding(Message("weakest", **values), "multiclass")
        return
    for key, metric in ("misses", "recall"), ("false_alarms", "precision"):
        if 0 < figures[metric] < 0.5:
            yield Finding(Message(key, label=label, value=figures[metric]), "precision-recall")


def _about_scores(result: Result) -> Iterator[Finding]:
    figures, run = result.figures, result.run
    if figures["roc_auc"] < 0.5:
        yield Finding(Message("auc_below_half", auc=figures["roc_auc"]), "roc-curve")
    if ((run.scores == run.scores.min()) | (run.scores == run.scores.max())).all():
        yield Finding(Message("scores_like_labels"), "roc-curve")
        return
    if (share := float((run.y_true == run.positive).mean())) < RARE:
        message = Message("rare_positives", share=share, ap=figures["average_precision"])
        yield Finding(message, "pr-curve")
    best = figures["suggested_threshold"]
    if figures["roc_auc"] > 0.5 and best["f1"] >= figures["f1"] + WORTH_MOVING:
        yield Finding(Message("better_threshold", **best, current=figures["f1"]), "threshold")


def verdicts(pair: Figures, names: list[Message]) -> Iterator[Finding]:
    """Put a paired comparison of two of the named results into words."""
    models = {side: names[pair[side]] for side in ("first", "second")}
    for key, test in ("mcnemar", pair["mcnemar"]), ("auc_difference", pair.get("roc_auc")):
        if test and test["p_value"] >= 0:  # not NaN
            p = Message("p_small" if test["p_value"] < 0.001 else "p_exact", value=test["p_value"])
            verdict = Message("significant" if test["p_value"] < 0.05 else "not_significant")
            yield Finding(Message(key, **test, **models, p=p, verdict=verdict), "uncertainty")
