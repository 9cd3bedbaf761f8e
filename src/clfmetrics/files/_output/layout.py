"""What a report shows, and in which order. A new section of a result is one more in `SECTIONS`."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from clfmetrics._words import Words
from clfmetrics._words.formats import printable
from clfmetrics.files._output.charts import charts
from clfmetrics.files._output.document import Block, Cell, Grid, Heading, Measure, Point, Points
from clfmetrics.files._output.evaluation import CLASS_METRICS, Figures, Result
from clfmetrics.files._output.findings import FEW_ROWS, verdicts

LARGEST_TABLE = 12  # with more classes, a list of mistakes says more than the matrix
MOST_CHARTED = 6  # results
# By their names in the JSON.
METRICS = {
    "accuracy_all_rows": Words("accuracy, all rows"),
    "recall_all_rows": Words("recall, all rows"),
    "precision": Words("precision"),
    "recall": Words("recall"),
    "f1": Words("F1"),
    "specificity": Words("specificity"),
    "npv": Words("NPV"),
    "accuracy": Words("accuracy"),
    "balanced_accuracy": Words("balanced accuracy"),
    "macro_precision": Words("macro precision"),
    "macro_recall": Words("macro recall"),
    "macro_f1": Words("macro F1"),
    "mcc": Words("MCC"),
    "cohen_kappa": Words("Cohen's kappa"),
    "roc_auc": Words("ROC AUC"),
    "average_precision": Words("average precision (AP)"),
}
LOSSES = {"brier_score": Words("Brier score"), "log_loss": Words("log loss")}
OVER_CLASSES = {"roc_auc": Words("macro ROC AUC"), "average_precision": Words("macro AP")}


def blocks(
    read: Iterable[Words],
    by: str | None,
    results: list[Result],
    findings: list[list[Point]],
    pairs: list[Figures],
) -> Iterator[Block]:
    yield Heading(Words("What was read"))
    yield Points(list(map(Point, read)))
    names = [_name(result, by, results) for result in results]
    said: list[Point] = []
    if len(results) > 1:
        said = _common_to_all(findings)
        yield Heading(Words("Side by side"))
        yield _side_by_side(results, names, by)
        compared = [point for pair in pairs for point in verdicts(pair, names)]
        yield Points([*said, *_cautions(results, by), *compared])
    skipped = {point.words.text("en") for point in said}
    for result, name, points in zip(results, names, findings, strict=True):
        yield Heading(Words("Results: {name}", name=name))
        yield Points([point for point in points if point.words.text("en") not in skipped])
        if result.figures["n"]:
            for section in SECTIONS:
                yield from section(result)
            if len(results) <= MOST_CHARTED:
                yield from charts(result)


def _common_to_all(findings: list[list[Point]]) -> list[Point]:
    """What every result would say alike about the threshold is said once."""
    texts = [{point.words.text("en") for point in points} for points in findings]
    about = [point for point in findings[0] if point.lesson == "threshold"][:1]
    return [point for point in about if all(point.words.text("en") in each for each in texts)]


def _name(result: Result, by: str | None, results: list[Result]) -> Words:
    run = result.run
    if by is None:
        return Words("{name}", name=run.model.name)
    if all(other.run.model is run.model for other in results):
        return Words("{by:bare} {group}", by=printable(by), group=run.group)
    return Words(
        "{name} ({by:bare} {group})", name=run.model.name, by=printable(by), group=run.group
    )


def _metric(name: str, figures: Figures) -> Words:
    return (OVER_CLASSES if name in OVER_CLASSES and figures["pos_label"] is None else METRICS)[
        name
    ]


def _measure(figures: Figures, name: str) -> Measure:
    return Measure(figures.get(name), figures.get(f"{name}_interval") or ())


def _side_by_side(results: list[Result], names: list[Words], by: str | None) -> Grid:
    """In the file's order, with intervals: a ranking would crown the luckiest small group."""
    first, figures = results[0].run, [result.figures for result in results]
    binary, grouped = first.positive is not None, by is not None
    columns: list[list[Cell]] = [[Words("model"), *names]]
    if by and all(result.run.model is first.model for result in results):
        columns = [[by, *(result.run.group or "" for result in results)]]
    shown = ["precision", "recall"] if binary else ["accuracy", "macro_f1"]
    if grouped:
        columns.append([Words("rows"), *(len(result.run.y_true) for result in results)])
        columns += [[Words("actual positives"), *(result.positives for result in results)]] * binary
    else:
        shown += ["f1", "accuracy"] * binary + ["roc_auc", "average_precision"]
    if any(each["unanswered"] for each in figures):
        # A figure over the answered rows would reward refusing the hard ones.
        shares = (Words("{share:.1%}", share=result.share_answered) for result in results)
        columns.append([Words("answered"), *shares])
        shown = ["accuracy_all_rows", *["precision", "recall_all_rows"] * binary]
    for name in shown:
        if any(name in each for each in figures):
            columns.append([_metric(name, figures[0]), *(_measure(each, name) for each in figures)])
    return Grid(Words("The main metrics, with 95% intervals"), list(zip(*columns, strict=True)))


def _cautions(results: list[Result], by: str | None) -> Iterator[Point]:
    binary = results[0].run.positive is not None
    sizes = {each.run.group: each.positives if binary else len(each.run.y_true) for each in results}
    if by is not None and (few := [group for group, size in sizes.items() if size < FEW_ROWS]):
        words = Words("Too few rows (under {limit}) to call these groups better or worse: {names}.")
        if binary:
            words = Words(
                "Too few positives (under {limit}) to call these groups better or worse: {names}."
            )
        yield Point(words.given(limit=FEW_ROWS, names=few), "uncertainty")
    if len(results) > len(sizes) and any(each.figures["unanswered"] for each in results):
        words = Words(
            "Models are compared on all rows: no answer is a mistake, and no score the worst one."
        )
        yield Point(words)


def _entities(result: Result) -> Iterator[Block]:
    if entities := result.figures.get("entities"):
        micro = entities | {"label": Words("micro average")}
        yield _classes(Words("Whole entities"), [*entities["per_class"], micro])


def _metrics(result: Result) -> Iterator[Block]:
    """With two classes the positive one leads, and stands for the averages and for each class."""
    figures, label = result.figures, result.figures["pos_label"]
    skipped = ("macro",) * (label is not None) + ("all_rows",) * (not figures["unanswered"])
    known = [name for name in METRICS if figures.get(name) is not None]
    shown = [name for name in known if not any(word in name for word in skipped)]
    rows: list[list[Cell]] = [[Words("metric"), Words("value"), Words("95% interval")]]
    for name in shown:
        value, ends, _ = _measure(figures, name)
        rows.append([_metric(name, figures), Measure(value), Measure(None, ends)])
    values = [figures[name] for name in shown]
    if label is None:
        yield Grid(Words("Overall"), rows)
        yield _classes(Words("Each class, with 95% intervals"), figures["per_class"])
        values += [row[name] for row in figures["per_class"] for name in CLASS_METRICS]
    else:
        yield Grid(Words("Looking for {label}", label=label), rows)
    if any(map(math.isnan, values)):
        words = Words("A dash is an undefined value, 0/0. In an average it counts as 0.")
        yield Points([Point(words)])


def _probabilities(result: Result) -> Iterator[Block]:
    figures = result.figures
    if figures.get("brier_score") is None:
        return
    rows: list[list[Cell]] = [[Words("metric"), Words("value"), Words("baseline")]]
    digits = 5 if figures["baseline_brier_score"] < 0.01 else 4  # a rare class makes both tiny
    for name, title in LOSSES.items():
        values = figures[name], figures[f"baseline_{name}"]
        rows.append([title, *(Measure(value, (), digits) for value in values)])
    yield Grid(Words("Scores as probabilities: lower is better"), rows)
    words = Words("The baseline gives every row the same probabilities: the classes' shares.")
    if result.run.positive is not None:
        words = Words("The baseline gives every row the same probability: the share of positives.")
    points = [Point(words, "calibration")]
    if figures["ruled_out"]:
        words = Words(
            "Log loss is infinite, as the true class has a probability of exactly 0 in {n} row. "
            "If the scores were rounded, save more digits.",
            "Log loss is infinite, as the true class has a probability of exactly 0 in {n} rows. "
            "If the scores were rounded, save more digits.",
            "n",
            n=figures["ruled_out"],
        )
        points.append(Point(words))
    yield Points(points)


def _classes(caption: Words, classes: list[Figures]) -> Grid:
    header = [Words("class"), *(METRICS[name] for name in CLASS_METRICS), Words("support")]
    rows = [
        [row["label"], *(_measure(row, name) for name in CLASS_METRICS), int(row["support"])]
        for row in classes
    ]
    return Grid(caption, [header, *rows])


def _matrix(result: Result) -> Iterator[Block]:
    labels, counts = result.run.labels, result.figures["confusion_matrix"]
    if len(labels) <= LARGEST_TABLE:
        rows = [[label, *row] for label, row in zip(labels, counts.tolist(), strict=True)]
        header: list[Cell] = [Words("true \\ predicted"), *labels]
        yield Grid(Words("Confusion matrix"), [header, *rows], is_matrix=True)
        return
    wrong = counts - np.diag(counts.diagonal())
    worst = np.argsort(-wrong, axis=None, kind="stable")[:LARGEST_TABLE]
    cells = [divmod(int(cell), len(labels)) for cell in worst]
    rows = [[labels[i], labels[j], int(wrong[i, j])] for i, j in cells if wrong[i, j]]
    header = [Words("true class"), Words("predicted class"), Words("rows")]
    yield Grid(Words("Most frequent mistakes"), [header, *rows])


SECTIONS = (_entities, _metrics, _matrix, _probabilities)
