"""What a report shows, and in which order."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

from clfmetrics._words import Words
from clfmetrics._words.formats import decimal
from clfmetrics.files._document import Block, Chart, Grid, Heading, Point, Points
from clfmetrics.files._evaluation import CLASS_METRICS, Figures, Result
from clfmetrics.files._findings import LESSONS, Finding, findings, verdicts
from clfmetrics.files._rows import Run

LARGEST_TABLE = 12  # with more classes, a list of mistakes says more than the matrix
LARGEST_CHART = 50
MOST_CHARTED = 6  # results, or classes in one chart
# The figures of the table "Overall", by their names in the JSON.
METRICS = {
    "accuracy": Words("accuracy"),
    "baseline_accuracy": Words("baseline accuracy"),
    "balanced_accuracy": Words("balanced accuracy"),
    "precision": Words("precision"),
    "recall": Words("recall"),
    "specificity": Words("specificity"),
    "f1": Words("F1"),
    "macro_precision": Words("macro precision"),
    "macro_recall": Words("macro recall"),
    "macro_f1": Words("macro F1"),
    "mcc": Words("MCC"),
    "cohen_kappa": Words("Cohen's kappa"),
    "roc_auc": Words("ROC AUC"),
    "average_precision": Words("average precision (AP)"),
}
OVER_CLASSES = {"roc_auc": Words("macro ROC AUC"), "average_precision": Words("macro AP")}
CAPTIONS = {
    "pr_curve": Words("Precision–recall curve: the closer to the top right corner, the better."),
    "roc_curve": Words("ROC curve: the closer to the top left corner, the better."),
    "metrics_by_threshold": Words("Precision, recall and F1 at each threshold."),
    "confusion_matrix": Words("Confusion matrix: the truth in rows, the predictions in columns."),
}


@dataclass(frozen=True)
class Layout:
    """Words an evaluation in one language, with links into one site."""

    lang: str
    site: str

    def blocks(
        self, read: Iterable[str], by: str | None, results: list[Result], pairs: list[Figures]
    ) -> Iterator[Block]:
        yield Heading(Words("What was read").text(self.lang))
        yield Points([Point(sentence) for sentence in read])
        names = [_name(result, by, results) for result in results]
        if len(results) > 1:
            yield Heading(Words("Side by side").text(self.lang))
            yield self._side_by_side(results, names)
        if found := [finding for pair in pairs for finding in verdicts(pair, names)]:
            yield Points(list(map(self._point, found)))
        for result, name in zip(results, names, strict=True):
            yield Heading(Words("Results: {name}", name=name).text(self.lang))
            yield from self._result(result)
            if len(results) <= MOST_CHARTED:
                yield from self._charts(result)

    def _row(self, *headings: Words) -> list[str]:
        return [heading.text(self.lang) for heading in headings]

    def _point(self, finding: Finding) -> Point:
        folder = "" if self.lang == "pl" else f"{self.lang}/"
        url = self.site and f"{self.site.rstrip('/')}/{folder}{finding.lesson}/"
        lesson = Words("Lesson: {name:bare}", name=LESSONS[finding.lesson]).text(self.lang)
        return Point(finding.words.text(self.lang), lesson, url)

    def _value(self, figures: Figures, name: str) -> str:
        return decimal(figures[name], 3, self.lang) if name in figures else ""

    def _interval(self, figures: Figures, name: str) -> str:
        ends = figures.get(f"{name}_interval", [math.nan])
        return "" if math.isnan(ends[0]) else "–".join(decimal(end, 3, self.lang) for end in ends)

    def _metric(self, name: str, figures: Figures) -> str:
        averaged = name in OVER_CLASSES and figures["pos_label"] is None
        return (OVER_CLASSES if averaged else METRICS)[name].text(self.lang)

    def _side_by_side(self, results: list[Result], names: list[Words]) -> Grid:
        f1 = "f1" if "f1" in results[0].figures else "macro_f1"
        shown = ["accuracy", f1, "roc_auc", "average_precision"]
        shown = [name for name in shown if any(name in r.figures for r in results)]
        header = [
            Words("model or group").text(self.lang),
            *(self._metric(m, results[0].figures) for m in shown),
        ]
        rows = [
            [name.text(self.lang), *(self._value(r.figures, m) for m in shown)]
            for r, name in zip(results, names, strict=True)
        ]
        return Grid(Words("The main metrics").text(self.lang), [header, *rows])

    def _result(self, result: Result) -> Iterator[Block]:
        figures = result.figures
        points = list(findings(result))
        if figures["threshold"] is not None:
            points.insert(0, Finding(_cut(result), "threshold"))
        yield Points([self._point(finding) for finding in points])
        if entities := figures.get("entities"):
            micro = entities | {"label": Words("micro average").text(self.lang)}
            yield self._classes(Words("Whole entities"), [*entities["per_class"], micro])
        yield self._matrix(result)
        shown = [name for name in METRICS if name in figures]
        rows = [
            [self._metric(name, figures), self._value(figures, name), self._interval(figures, name)]
            for name in shown
        ]
        header = self._row(Words("metric"), Words("value"), Words("95% interval"))
        yield Grid(Words("Overall").text(self.lang), [header, *rows])
        yield self._classes(Words("Each class, with 95% intervals"), figures["per_class"])
        values = [row[name] for row in figures["per_class"] for name in CLASS_METRICS]
        if any(map(math.isnan, values + [figures[name] for name in shown])):
            yield Points(
                [
                    Point(
                        Words(
                            "A dash is an undefined value, 0/0. In an average it counts as 0."
                        ).text(self.lang)
                    )
                ]
            )

    def _matrix(self, result: Result) -> Grid:
        labels, counts = result.run.labels, result.matrix.counts
        if len(labels) <= LARGEST_TABLE:
            rows = [[label, *map(str, row)] for label, row in zip(labels, counts, strict=True)]
            return Grid(
                Words("Confusion matrix").text(self.lang),
                [[Words("true \\ predicted").text(self.lang), *labels], *rows],
            )
        wrong = counts - np.diag(counts.diagonal())
        worst = np.argsort(-wrong, axis=None, kind="stable")[:LARGEST_TABLE]
        cells = [divmod(int(cell), len(labels)) for cell in worst]
        rows = [[labels[i], labels[j], str(wrong[i, j])] for i, j in cells if wrong[i, j]]
        header = self._row(Words("true class"), Words("predicted class"), Words("rows"))
        return Grid(Words("Most frequent mistakes").text(self.lang), [header, *rows])

    def _classes(self, caption: Words, classes: list[Figures]) -> Grid:
        def cell(row: Figures, name: str) -> str:
            interval = self._interval(row, name)
            return self._value(row, name) + (interval and f" ({interval})")

        rows = [
            [row["label"], *(cell(row, name) for name in CLASS_METRICS), f"{row['support']:.0f}"]
            for row in classes
        ]
        header = self._row(Words("class"), *(METRICS[m] for m in CLASS_METRICS), Words("support"))
        return Grid(caption.text(self.lang), [header, *rows])

    def _charts(self, result: Result) -> Iterator[Chart]:
        def chart(name: str, *data: Any, **options: Any) -> Chart:
            draw = partial(_plot, name, *data, **options, lang=self.lang)
            return Chart(CAPTIONS[name].text(self.lang), draw)

        run = result.run
        if len(run.labels) <= LARGEST_CHART:
            yield chart("confusion_matrix", result.matrix, pos_label=result.figures["pos_label"])
        if result.figures.get("suggested_threshold"):
            data = run.y_true == run.positive, run.scores
            for name in "pr_curve", "roc_curve", "metrics_by_threshold":
                yield chart(name, *data, threshold=result.figures["threshold"])
        elif run.y_score is not None and 1 < len(np.unique(run.y_true)) <= MOST_CHARTED:
            for name in "pr_curve", "roc_curve":
                caption = Words(
                    "{caption} Each class is set against the rest.", caption=CAPTIONS[name]
                ).text(self.lang)
                yield Chart(caption, partial(_against_rest, name, run, self.lang))


def _plot(name: str, *data: Any, **options: Any) -> Any:
    plots = import_module("clfmetrics.plots")  # plotly is optional, and slow to import
    return getattr(plots, name)(*data, **options)


def _against_rest(name: str, run: Run, lang: str) -> Any:
    """One figure with a curve for each class that occurs."""
    from clfmetrics.plots._style import line_style

    first, *others = (
        _plot(name, run.y_true == i, {run.labels[i]: run.scores[:, i]}, lang=lang)
        for i in np.unique(run.y_true)
    )
    first.data = first.data[:1]  # a random model's precision is another for each class
    for i, other in enumerate(others, 1):
        first.add_trace(other.data[0].update(line=line_style(i)))
    return first.update_layout(height=first.layout.height + 15 * len(others))


def _name(result: Result, by: str | None, results: list[Result]) -> Words:
    run = result.run
    if by is None:
        return Words("{name}", name=run.model.name)
    if all(other.run.model is run.model for other in results):
        return Words("{by:bare} {group}", by=by, group=run.group)
    return Words("{name} ({by:bare} {group})", name=run.model.name, by=by, group=run.group)


def _cut(result: Result) -> Words:
    threshold = result.figures["threshold"]
    if result.fitted:
        return Words(
            "The scores are not probabilities, so the threshold is {threshold:.15g}, the best "
            "for F1 on these same rows. The figures that depend on it are therefore "
            "optimistic.",
            threshold=threshold,
        )
    return Words("A score of {threshold:.15g} or more counts as positive.", threshold=threshold)
