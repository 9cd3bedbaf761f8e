"""What stands out in a result, most serious first, and the lesson that explains each point."""

from collections.abc import Iterator
from typing import NamedTuple

from clfmetrics._words import Words
from clfmetrics.files._evaluation import Figures, Result

FEW_ROWS = 30  # a recall measured on fewer has an interval about 0.3 wide, or wider
RARE = 0.1
WORTH_MOVING = 0.02  # the least gain in F1 for which another threshold is mentioned
WEAK = 0.1  # how far under the macro average a class's F1 must be to be mentioned
LESSONS = {
    "accuracy": Words("accuracy"),
    "confusion-matrix": Words("the confusion matrix"),
    "precision-recall": Words("precision and recall"),
    "multiclass": Words("many classes"),
    "threshold": Words("the threshold"),
    "pr-curve": Words("the precision–recall curve"),
    "roc-curve": Words("the ROC curve"),
    "uncertainty": Words("uncertainty"),
    "multilabel": Words("many labels and entities"),
    "why-different": Words("why the numbers differ"),
}


class Finding(NamedTuple):
    words: Words
    lesson: str


def findings(result: Result) -> Iterator[Finding]:
    figures = result.figures
    if figures.get("entities"):
        words = Words(
            "These are tags, and the other figures count tokens. For whole entities, F1 is {f1}.",
            f1=figures["entities"]["f1"],
        )
        yield Finding(words, "multilabel")
    present = [row for row in figures["per_class"] if row["support"]]
    if len(present) == 1:
        words = Words(
            "Every row truly belongs to {label}, so most metrics say nothing about the model.",
            label=present[0]["label"],
        )
        yield Finding(words, "confusion-matrix")
        return
    yield _against_baseline(figures)
    yield from _about_classes(result)
    if result.run.y_score is not None and result.run.positive is not None:
        yield from _about_scores(result)


def _against_baseline(figures: Figures) -> Finding:
    accuracy, baseline = figures["accuracy"], figures["baseline_accuracy"]
    if accuracy == 1:
        words = Words(
            "The model makes no mistakes. Check that the model has not seen these rows, and "
            "that the prediction is not a copy of the truth."
        )
        return Finding(words, "why-different")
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
    return Finding(words, "accuracy")


def _about_classes(result: Result) -> Iterator[Finding]:
    figures = result.figures
    rows = list(zip(figures["per_class"], result.matrix.counts.sum(axis=0), strict=True))
    if labels := [row["label"] for row, predicted in rows if row["support"] and not predicted]:
        words = Words(
            "Never predicted: {labels}. Recall is 0 there, and precision is undefined.",
            labels=labels,
        )
        yield Finding(words, "confusion-matrix")
    if labels := [row["label"] for row, predicted in rows if predicted and not row["support"]]:
        words = Words(
            "Predicted, but absent from the truth: {labels}. Check the spelling, since each "
            "counts as 0 in the macro averages.",
            labels=labels,
        )
        yield Finding(words, "multiclass")
    if labels := [row["label"] for row, _ in rows if 0 < row["support"] < FEW_ROWS]:
        words = Words(
            "Too few rows (under {limit}) to judge these classes: {labels}. Read the "
            "intervals rather than the values.",
            labels=labels,
            limit=FEW_ROWS,
        )
        yield Finding(words, "uncertainty")
    if (label := figures["pos_label"]) is None:
        row = min((row for row, _ in rows if row["support"]), key=lambda row: row["f1"])
        if 0 < row["f1"] < figures["macro_f1"] - WEAK:
            values = {"label": row["label"], "f1": row["f1"], "macro": figures["macro_f1"]}
            words = Words(
                "The weakest class is {label}, with F1 {f1} against the macro average of {macro}.",
                **values,
            )
            yield Finding(words, "multiclass")
        return
    if 0 < (value := figures["recall"]) < 0.5:
        words = Words(
            "The model misses most cases of {label}: recall is {value}.", label=label, value=value
        )
        yield Finding(words, "precision-recall")
    if 0 < (value := figures["precision"]) < 0.5:
        words = Words(
            "Most predictions of {label} are false alarms: precision is {value}.",
            label=label,
            value=value,
        )
        yield Finding(words, "precision-recall")


def _about_scores(result: Result) -> Iterator[Finding]:
    figures, run = result.figures, result.run
    if figures["roc_auc"] < 0.5:
        words = Words(
            "ROC AUC, {auc}, is below 0.5: on these rows the negative class scores higher. "
            "Near 0.5 that may be chance; if it is well below, check which class is positive "
            "and which one the score is for.",
            auc=figures["roc_auc"],
        )
        yield Finding(words, "roc-curve")
    if ((run.scores == run.scores.min()) | (run.scores == run.scores.max())).all():
        words = Words(
            "The scores take at most two values, so they look like labels, and the curves say "
            "no more than the matrix. Use probabilities if the model gives them."
        )
        yield Finding(words, "roc-curve")
        return
    if (share := float((run.y_true == run.positive).mean())) < RARE:
        words = Words(
            "Positives are {share:.1%} of the rows, which is also roughly the AP of random "
            "scores. Judge AP, {ap}, against that; ROC AUC can hide false alarms here.",
            share=share,
            ap=figures["average_precision"],
        )
        yield Finding(words, "pr-curve")
    best = figures["suggested_threshold"]
    if figures["roc_auc"] > 0.5 and best["f1"] >= figures["f1"] + WORTH_MOVING:
        words = Words(
            "A threshold of {threshold:.15g} would give F1 {f1} instead of {current}. That is "
            "optimistic, as it was chosen on these same rows: confirm it on others.",
            **best,
            current=figures["f1"],
        )
        yield Finding(words, "threshold")


def verdicts(pair: Figures, names: list[Words]) -> Iterator[Finding]:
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
        yield Finding(words, "uncertainty")
    if (test := pair.get("roc_auc")) and test["p_value"] >= 0:
        words = Words(
            "ROC AUC of {first} minus that of {second} is {difference} (95% interval "
            "{interval[0]} to {interval[1]}). DeLong's test gives p {p}: {verdict}. With only "
            "a few dozen rows in a class, this test finds differences too readily.",
            **test,
            **models,
            **_judged(test["p_value"]),
        )
        yield Finding(words, "uncertainty")


def _judged(p: float) -> dict[str, Words]:
    return {
        "p": Words("< 0.001") if p < 0.001 else Words("= {value}", value=p),
        "verdict": Words("chance alone would rarely give such a difference")
        if p < 0.05
        else Words("the difference may be chance"),
    }
