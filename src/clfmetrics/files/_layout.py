"""What a report shows, and in which order."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

from clfmetrics._words.formats import decimal
from clfmetrics.files._document import Block, Chart, Grid, Heading, Point, Points
from clfmetrics.files._evaluation import CLASS_METRICS, Figures, Result
from clfmetrics.files._findings import Finding, findings, verdicts
from clfmetrics.files._messages import Message
from clfmetrics.files._rows import Run

LARGEST_TABLE = 12  # with more classes, a list of mistakes says more than the matrix
LARGEST_CHART = 50
MOST_CHARTED = 6  # results, or classes in one chart
OVERALL = (
    "accuracy baseline_accuracy balanced_accuracy precision recall specificity f1 "
    "macro_precision macro_recall macro_f1 mcc cohen_kappa roc_auc average_precision"
)


@dataclass(frozen=True)
class Layout:
    """Words an evaluation in one language, with links into one site."""

    lang: str
    site: str

    def blocks(
        self, read: Iterable[Message], by: str | None, results: list[Result], pairs: list[Figures]
    ) -> Iterator[Block]:
        yield Heading(self._say("read"))
        yield Points([Point(message.text(self.lang)) for message in read])
        names = [_name(result, by, results) for result in results]
        if len(results) > 1:
            yield Heading(self._say("summary"))
            yield self._side_by_side(results, names)
        if found := [finding for pair in pairs for finding in verdicts(pair, names)]:
            yield Points(list(map(self._point, found)))
        for result, name in zip(results, names, strict=True):
            yield Heading(self._say("heading", name=name))
            yield from self._result(result)
            if len(results) <= MOST_CHARTED:
                yield from self._charts(result)

    def _say(self, key: str, /, **values: object) -> str:
        return Message(key, **values).text(self.lang)

    def _point(self, finding: Finding) -> Point:
        folder = "" if self.lang == "pl" else f"{self.lang}/"
        url = self.site and f"{self.site.rstrip('/')}/{folder}{finding.lesson}/"
        lesson = self._say("lesson", name=Message(f"lesson-{finding.lesson}"))
        return Point(finding.message.text(self.lang), lesson, url)

    def _value(self, figures: Figures, name: str) -> str:
        return decimal(figures[name], 3, self.lang) if name in figures else ""

    def _interval(self, figures: Figures, name: str) -> str:
        ends = figures.get(f"{name}_interval", [math.nan])
        return "" if math.isnan(ends[0]) else "–".join(decimal(end, 3, self.lang) for end in ends)

    def _metric(self, name: str, figures: Figures) -> str:
        averaged = name in ("roc_auc", "average_precision") and figures["pos_label"] is None
        return self._say(f"macro_{name}" if averaged else name)

    def _side_by_side(self, results: list[Result], names: list[Message]) -> Grid:
        f1 = "f1" if "f1" in results[0].figures else "macro_f1"
        shown = ["accuracy", f1, "roc_auc", "average_precision"]
        shown = [name for name in shown if any(name in r.figures for r in results)]
        header = [self._say("result"), *(self._metric(m, results[0].figures) for m in shown)]
        rows = [
            [name.text(self.lang), *(self._value(r.figures, m) for m in shown)]
            for r, name in zip(results, names, strict=True)
        ]
        return Grid(self._say("main_metrics"), [header, *rows])

    def _result(self, result: Result) -> Iterator[Block]:
        figures = result.figures
        points = list(findings(result))
        if figures["threshold"] is not None:
            cut = Message("cut_fitted" if result.fitted else "cut", threshold=figures["threshold"])
            points.insert(0, Finding(cut, "threshold"))
        yield Points([self._point(finding) for finding in points])
        if entities := figures.get("entities"):
            micro = entities | {"label": self._say("micro")}
            yield self._classes("entities", [*entities["per_class"], micro])
        yield self._matrix(result)
        shown = [name for name in OVERALL.split() if name in figures]
        rows = [
            [self._metric(name, figures), self._value(figures, name), self._interval(figures, name)]
            for name in shown
        ]
        header = [*map(self._say, ["metric", "value", "interval"])]
        yield Grid(self._say("overall"), [header, *rows])
        yield self._classes("per_class", figures["per_class"])
        values = [row[name] for row in figures["per_class"] for name in CLASS_METRICS]
        if any(map(math.isnan, values + [figures[name] for name in shown])):
            yield Points([Point(self._say("undefined"))])

    def _matrix(self, result: Result) -> Grid:
        labels, counts = result.run.labels, result.matrix.counts
        if len(labels) <= LARGEST_TABLE:
            rows = [[label, *map(str, row)] for label, row in zip(labels, counts, strict=True)]
            return Grid(self._say("matrix"), [[self._say("matrix_corner"), *labels], *rows])
        wrong = counts - np.diag(counts.diagonal())
        worst = np.argsort(-wrong, axis=None, kind="stable")[:LARGEST_TABLE]
        cells = [divmod(int(cell), len(labels)) for cell in worst]
        rows = [[labels[i], labels[j], str(wrong[i, j])] for i, j in cells if wrong[i, j]]
        header = [*map(self._say, ["true_class", "predicted_class", "n"])]
        return Grid(self._say("mistakes"), [header, *rows])

    def _classes(self, caption: str, classes: list[Figures]) -> Grid:
        def cell(row: Figures, name: str) -> str:
            interval = self._interval(row, name)
            return self._value(row, name) + (interval and f" ({interval})")

        rows = [
            [row["label"], *(cell(row, name) for name in CLASS_METRICS), f"{row['support']:.0f}"]
            for row in classes
        ]
        header = [*map(self._say, ["label", *CLASS_METRICS, "support"])]
        return Grid(self._say(caption), [header, *rows])

    def _charts(self, result: Result) -> Iterator[Chart]:
        def chart(name: str, *data: Any, **options: Any) -> Chart:
            draw = partial(_plot, name, *data, **options, lang=self.lang)
            return Chart(self._say(f"chart_{name}"), draw)

        run = result.run
        if len(run.labels) <= LARGEST_CHART:
            yield chart("confusion_matrix", result.matrix, pos_label=result.figures["pos_label"])
        if result.figures.get("suggested_threshold"):
            data = run.y_true == run.positive, run.scores
            for name in "pr_curve", "roc_curve", "metrics_by_threshold":
                yield chart(name, *data, threshold=result.figures["threshold"])
        elif run.y_score is not None and 1 < len(np.unique(run.y_true)) <= MOST_CHARTED:
            for name in "pr_curve", "roc_curve":
                caption = self._say("against_rest", caption=Message(f"chart_{name}"))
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


def _name(result: Result, by: str | None, results: list[Result]) -> Message:
    run = result.run
    alone = all(other.run.model is run.model for other in results)
    key = "model" if by is None else "group_only" if alone else "group"
    return Message(key, name=run.model.name, by=by, group=run.group)
