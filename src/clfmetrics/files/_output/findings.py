"""What stands out in a result, most serious first, and the lesson that explains each point."""

from collections.abc import Iterator

import numpy as np

from clfmetrics._inputs.arrays import Array
from clfmetrics._words import Words
from clfmetrics.files._output.calibration import clear_gap
from clfmetrics.files._output.document import Point
from clfmetrics.files._output.evaluation import Figures, Result
from clfmetrics.files._roles.runs import Run

FEW_ROWS = 30  # a recall measured on fewer has an interval about 0.3 wide, or wider
RARE = 0.1
WORTH_MOVING = 0.02  # the least gain in F1 for which another threshold is mentioned
WEAK = 0.1  # how far under the macro average a class's F1 must be to be mentioned


def findings(result: Result, goal: dict[str, float]) -> Iterator[Point]:
    """`goal` is the user's threshold, or what it was chosen for. With one, none is suggested."""
    figures = result.figures
    if figures["unanswered"]:
        yield _unanswered(result)
    if not figures["n"]:
        return
    if figures["threshold"] is not None:
        yield _about_threshold(result)
    if figures.get("entities"):
        words = Words(
            "These are tags, and the other figures count tokens. For whole entities, F1 is {f1}.",
            f1=figures["entities"]["f1"],
        )
        yield Point(words, "multilabel")
    present = [row for row in figures["per_class"] if row["support"]]
    if len(present) == 1:
        words = Words(
            "Every row truly belongs to {label}, so most metrics say nothing about the model.",
            label=present[0]["label"],
        )
        yield Point(words, "confusion-matrix")
        return
    if result.run.positive is not None:
        yield from _about_positives(result, result.run.positive, goal)
    if not figures["unanswered"] and result.run.threshold is None:  # a goal gives up accuracy
        yield _against_baseline(figures)
    yield from _about_classes(figures, figures["confusion_matrix"].sum(axis=0))
    if figures.get("suggested_threshold"):
        yield from _about_scores(result, cut=bool(goal))
    if result.whole and result.run.scored.any():
        yield from _about_calibration(result.run.rows(result.run.scored), result.whole)


def _unanswered(result: Result) -> Point:
    figures = result.figures
    words = Words(
        "Over all rows, with no answer counted as a mistake, accuracy is {accuracy}. Rows "
        "answered: {n} of {rows} ({share:.1%}). Figures not marked “all rows” cover only those, "
        "and flatter a model that skips the hard cases.",
        accuracy=figures["accuracy_all_rows"],
        n=figures["n"],
        rows=len(result.run.y_true),
        share=result.share_answered,
    )
    return Point(words, "accuracy")


def _about_threshold(result: Result) -> Point:
    threshold, scores = result.figures["threshold"], result.run.model.y_score
    assert scores is not None
    low, high = float(np.nanmin(scores)), float(np.nanmax(scores))
    if result.run.threshold == np.inf:
        words = Words("At these costs it is cheapest to call no row positive.")
    elif result.run.threshold is not None:
        words = Words(
            "The threshold that best meets the goal is {threshold:.15g}. It was chosen on these "
            "same rows, so the figures are optimistic: confirm it on others."
        )
    elif result.figures["threshold_fitted"]:
        words = Words(
            "The scores are not probabilities, so the threshold is {threshold:.15g}, the best "
            "for F1 on these same rows. The figures that depend on it are therefore "
            "optimistic."
        )
    elif not low < threshold <= high:
        words = Words(
            "The threshold, {threshold:.15g}, does not divide the scores, which run from "
            "{low:.6g} to {high:.6g}: every row gets the same class."
        )
    else:
        words = Words("A score of {threshold:.15g} or more counts as positive.")
    return Point(words.given(threshold=threshold, low=low, high=high), "threshold")


def _about_positives(result: Result, positive: int, goal: dict[str, float]) -> Iterator[Point]:
    """Over all rows: a positive with no answer was not found."""
    alarms = result.figures["confusion_matrix"][:, positive]
    tp, fp, positives = alarms[positive], alarms[1 - positive], result.positives
    words = Words(
        "Cases of {label} found: {tp} of {positives}. Alarms: {alarms}, of which false: {fp}.",
        label=result.figures["pos_label"],
        tp=tp,
        positives=positives,
        fp=fp,
        alarms=tp + fp,
    )
    yield Point(words, "precision-recall")
    if "cost_fp" in goal:
        words = Words(
            "The mistakes cost {cost:.12g} in all. Raising no alarm would cost {never:.12g}, and "
            "raising one for every row {always:.12g}.",
            cost=float(fp) * goal["cost_fp"] + float(positives - tp) * goal["cost_fn"],
            never=positives * goal["cost_fn"],
            always=(len(result.run.y_true) - positives) * goal["cost_fp"],
        )
        yield Point(words, "threshold")


def _against_baseline(figures: Figures) -> Point:
    accuracy, baseline = figures["accuracy"], figures["baseline_accuracy"]
    if accuracy == 1:
        words = Words(
            "The model makes no mistakes. Check that the model has not seen these rows, and "
            "that the prediction is not a copy of the truth."
        )
        return Point(words, "why-different")
    label = max(figures["per_class"], key=lambda row: row["support"])["label"]
    values = {"accuracy": accuracy, "baseline": baseline, "label": label}
    if accuracy <= baseline:
        words = Words(
            "Accuracy is {accuracy}, no better than always answering {label}, which gives "
            "{baseline}.",
            **values,
        )
    elif figures["accuracy_interval"][0] <= baseline:
        words = Words(
            "Accuracy is {accuracy}. Always answering {label} gives {baseline}, which is "
            "within the accuracy's interval, so the gain may be chance.",
            **values,
        )
    else:
        words = Words(
            "Accuracy is {accuracy}, better than always answering {label}, which gives {baseline}.",
            **values,
        )
    return Point(words, "accuracy")


def _about_classes(figures: Figures, times_predicted: Array) -> Iterator[Point]:
    rows = list(zip(figures["per_class"], times_predicted, strict=True))
    if labels := [row["label"] for row, predicted in rows if row["support"] and not predicted]:
        words = Words(
            "Never predicted: {labels}. Recall is 0 there, and precision is undefined.",
            labels=labels,
        )
        yield Point(words, "confusion-matrix")
    if labels := [row["label"] for row, predicted in rows if predicted and not row["support"]]:
        words = Words(
            "Predicted, but absent from the truth: {labels}. Each counts as 0 in the macro "
            "averages, so check the spelling, or mark it as no answer.",
            labels=labels,
        )
        yield Point(words, "multiclass")
    if labels := [row["label"] for row, _ in rows if 0 < row["support"] < FEW_ROWS]:
        words = Words(
            "Too few rows (under {limit}) to judge these classes: {labels}. Read the "
            "intervals rather than the values.",
            labels=labels,
            limit=FEW_ROWS,
        )
        yield Point(words, "uncertainty")
    if figures["pos_label"] is None:
        row = min((row for row, _ in rows if row["support"]), key=lambda row: row["f1"])
        if 0 < row["f1"] < figures["macro_f1"] - WEAK:
            values = {"label": row["label"], "f1": row["f1"], "macro": figures["macro_f1"]}
            words = Words(
                "The weakest class is {label}, with F1 {f1} against the macro average of {macro}.",
                **values,
            )
            yield Point(words, "multiclass")


def _about_scores(result: Result, *, cut: bool) -> Iterator[Point]:
    figures, run = result.figures, result.run.rows(result.run.scored)
    if figures["roc_auc"] < 0.5:
        words = Words(
            "ROC AUC, {auc}, is below 0.5: on these rows the negative class scores higher. "
            "Near 0.5 that may be chance; if it is well below, check which class is positive "
            "and which one the score is for.",
            auc=figures["roc_auc"],
        )
        yield Point(words, "roc-curve")
    if ((run.scores == run.scores.min()) | (run.scores == run.scores.max())).all():
        words = Words(
            "The scores take at most two values, so they look like labels, and the curves say "
            "no more than the matrix. Use probabilities if the model gives them."
        )
        yield Point(words, "roc-curve")
        return
    if (share := float((run.y_true == run.positive).mean())) < RARE:
        words = Words(
            "Positives are {share:.1%} of the rows, which is also roughly the AP of random "
            "scores. Judge AP, {ap}, against that; ROC AUC can hide false alarms here.",
            share=share,
            ap=figures["average_precision"],
        )
        yield Point(words, "pr-curve")
    best = figures["suggested_threshold"]
    if not cut and figures["roc_auc"] > 0.5 and best["f1"] >= figures["f1"] + WORTH_MOVING:
        words = Words(
            "A threshold of {threshold:.15g} would give F1 {f1} instead of {current}. That is "
            "optimistic, as it was chosen on these same rows: confirm it on others.",
            **best,
            current=figures["f1"],
        )
        yield Point(words, "threshold")


def _about_calibration(run: Run, whole: int) -> Iterator[Point]:
    """With many classes, it is the highest probability that is held to its word."""
    if run.positive is None:
        gap = clear_gap(run.scores.argmax(axis=1) == run.y_true, run.scores.max(axis=1) / whole)
    else:
        gap = clear_gap(run.y_true == run.positive, run.scores / whole)
    if gap is None:
        return
    if run.positive is None:
        evidence = Words(
            "where the highest is from {low:.3g} to {high:.3g}, its mean is {mean:.3g}, but that "
            "class is right in {rate:.3g}% of rows"
        )
    elif gap.rows < len(run.y_true):
        evidence = Words(
            "those from {low:.3g} to {high:.3g} have a mean of {mean:.3g}, but {rate:.3g}% of "
            "their rows are positive"
        )
    else:
        evidence = Words("their mean is {mean:.3g}, but {rate:.3g}% of rows are positive")
    scores = {name: whole * getattr(gap, name) for name in ("low", "high", "mean")}
    words = Words(
        "The scores are miscalibrated: {evidence}. Do not read them as probabilities until they "
        "are recalibrated on other rows.",
        evidence=evidence.given(**scores, rate=100 * gap.rate),
    )
    yield Point(words, "calibration")


def verdicts(pair: Figures, names: list[Words]) -> Iterator[Point]:
    """Put a paired comparison of two of the named results into words."""
    models = {side: names[pair[side]] for side in ("first", "second")}
    if (test := pair["mcnemar"])["p_value"] >= 0:  # not NaN
        words = Words(
            "Of the rows that just one model gets right, {first} has {only_first} and "
            "{second} has {only_second}. McNemar's test gives p {p}: {verdict}.",
            **test,
            **models,
            **_judged(test["p_value"]),
        )
        yield Point(words, "uncertainty")
    if (test := pair.get("roc_auc")) and test["p_value"] >= 0:
        words = Words(
            "ROC AUC of {first} minus that of {second} is {difference} (95% interval "
            "{interval[0]} to {interval[1]}). DeLong's test, smoothed, gives p {p}: {verdict}.",
            **test,
            **models,
            **_judged(test["p_value"]),
        )
        yield Point(words, "uncertainty")


def _judged(p: float) -> dict[str, Words]:
    return {
        "p": Words("< 0.001") if p < 0.001 else Words("= {value}", value=p),
        "verdict": Words("chance alone would rarely give such a difference")
        if p < 0.05
        else Words("the difference may be chance"),
    }
