"""What was read from a file, and its report as text, JSON and HTML."""

import io
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from importlib import metadata
from importlib.resources import files
from importlib.util import find_spec
from string import Template
from typing import Any

import numpy as np

from clfmetrics._words import Words
from clfmetrics._words.formats import check_lang, printable
from clfmetrics.files._messages import Message
from clfmetrics.files._output.document import Chart, Point, Points, Style
from clfmetrics.files._output.evaluation import evaluate, on_shared_rows, quietly
from clfmetrics.files._output.findings import findings
from clfmetrics.files._output.layout import blocks
from clfmetrics.files._roles.choices import Choices
from clfmetrics.files._roles.names import is_only
from clfmetrics.files._roles.runs import Run

SCHEMA_VERSION = 1
CHOICES = {
    "sheet": Words("Sheet: {choice}"),
    "true": Words("Truth: {choice}"),
    "pred": Words("Prediction: {choice}"),
    "score": Words("Score: {choice}"),
    "pos_label": Words("Positive class: {choice}"),
    "by": Words("Groups: {choice}"),
    "min_recall": Words("Goal: a recall of at least {choice:.15g}"),
    "min_precision": Words("Goal: a precision of at least {choice:.15g}"),
    "cost_fp": Words("Cost of a false alarm: {choice:.15g}"),
    "cost_fn": Words("Cost of a miss: {choice:.15g}"),
}


@dataclass(frozen=True, kw_only=True)
class PredictionFile:
    """A file of predictions, read. The choices have the names of the arguments that change them.

    Attributes:
        columns: All the file's columns.
        classes: The classes, in natural order.
        preview: The first rows, and the choices that were made, to show to a person.
    """

    name: str
    columns: list[str]
    classes: list[str]
    true: str
    pred: list[str]
    score: list[str]
    pos_label: str | None
    threshold: float | None
    by: str | None
    score_class: str | None = None
    sheet: str | None = None
    preview: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    _choices: Choices = field(default=Choices(), repr=False, compare=False)
    _runs: list[Run] = field(repr=False, compare=False)
    _notes: list[Message] = field(repr=False, compare=False)
    _left_out: int = field(repr=False, compare=False)

    def report(self, *, lang: str = "en", site: str | None = None) -> "FileReport":
        """How good are these predictions?

        Args:
            lang: `"en"` or `"pl"`.
            site: The address of the site's root, for links to its lessons. By default, the one
                that the installed package names. Without one the lessons are only named.
        """
        return FileReport(self, lang, _default_site() if site is None else site)

    def to_python(self, *, lang: str = "en") -> str:
        """Write a script that reads the file with these choices and prints the report."""
        # Naming the other columns would change how they are read, so they stay as they were given.
        settled = {
            role: getattr(self, role) for role in ("sheet", "true", "pos_label", "threshold")
        }
        settled["score_class"] = None if self._choices.score_class is None else self.score_class
        choices = vars(self._choices) | self._choices.numbers() | settled
        lines = [
            "from clfmetrics.files import read_predictions",
            "",
            "predictions = read_predictions(",
            f"    {self.name or 'predictions.csv'!r},",
            *(f"    {role}={value!r}," for role, value in choices.items() if value is not None),
            ")",
            f"print(predictions.report(lang={lang!r}))",
        ]
        return "\n".join(lines) + "\n"


class FileReport:
    """The figures and findings for a file of predictions. Printing it gives plain text."""

    def __init__(self, read: PredictionFile, lang: str, site: str) -> None:
        check_lang(lang)
        self._read, self._lang, self._style = read, lang, Style(lang, site)
        stacked = not is_only(read.by or "", "group")
        self._results, self._comparisons = evaluate(read._runs, read.threshold, stacked=stacked)
        goal = read._choices.numbers()
        self._findings = [list(findings(result, goal)) for result in self._results]
        self._blocks = [
            *blocks(_what_was_read(read), read.by, self._results, self._findings, self._comparisons)
        ]
        title = Words("Classifier report: {name:bare}", name=read.name)
        self._title = (title if read.name else Words("Classifier report")).text(lang)

    def __getstate__(self) -> dict[str, Any]:
        return {"_read": self._read, "_lang": self._lang, "site": self._style.site}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(state["_read"].report(lang=state["_lang"], site=state.get("site"))))

    def __str__(self) -> str:
        texts = (block.text(self._style) for block in self._blocks if not isinstance(block, Chart))
        return "\n\n".join([printable(self._title), *filter(None, texts)])

    __repr__ = __str__

    def to_json(self) -> str:
        """Write the unrounded figures as strict JSON, with null for what is undefined."""
        read, results = self._read, []
        for figures, points in zip(on_shared_rows(self._results), self._findings, strict=True):
            found = [{"text": words.text(self._lang), "lesson": page} for words, page in points]
            results.append(figures | {"findings": found})
        content = {
            "schema_version": SCHEMA_VERSION,
            "columns": {"true": read.true, "pred": read.pred, "score": read.score, "by": read.by},
            "sheet": read.sheet,
            "score_class": read.score_class,
            "rows_left_out": read._left_out,
            "notes": [note.words().text(self._lang) for note in read._notes],
            "results": results,
            "comparisons": self._comparisons,
        }
        json.dump(_finite(content), text := io.StringIO(), indent=2, default=np.ndarray.tolist)
        return text.getvalue()

    @cached_property
    def figures(self) -> list[str]:
        """Each chart as plotly JSON, in the order of its ``data-figure``; none without plotly."""
        charts = [block for block in self._blocks if isinstance(block, Chart)]
        with quietly():
            return [chart.draw(self._lang).to_json() for chart in charts if find_spec("plotly")]

    def to_fragment(self, *, heading_level: int = 2) -> str:
        """Write HTML for your own page, with an empty ``data-figure`` element for each chart."""
        parts, drawn, style = [], 0, self._style._replace(level=heading_level)
        for block in self._blocks:
            if not isinstance(block, Chart):
                parts.append(block.html(style))
            elif self.figures:
                parts.append(block.html(style, drawn))
                drawn += 1
        if not find_spec("plotly"):
            advice = Words(
                "Charts need the plot extra. Run 'pip install plotly' and make the report again."
            )
            parts.append(Points([Point(advice)]).html(style))
        return "\n".join([f'<div class="report" lang="{self._lang}">', *parts, "</div>"])

    def to_html(self, *, plotly_js: str | None = None) -> str:
        """Write one HTML file that needs no network.

        Args:
            plotly_js: The source of plotly.js. By default, the copy in the plotly package.
        """
        if self.figures and plotly_js is None:
            from plotly.offline import get_plotlyjs

            plotly_js = get_plotlyjs()
        script = plotly_js if self.figures and plotly_js else ""
        page = files("clfmetrics.files._output").joinpath("page.html").read_text(encoding="utf-8")
        return Template(page).substitute(
            lang=self._lang,
            title=escape(self._title),
            report=self.to_fragment(),
            plotly=re.sub("</(?=script)", r"<\\/", script, flags=re.IGNORECASE),
            figures=f"[{','.join(self.figures)}]".replace("<", "\\u003c"),
        )


def _default_site() -> str:
    """The "Documentation" address of the installed package; empty if it has none."""
    try:
        entries = metadata.metadata("clfmetrics").get_all("Project-URL", [])
    except metadata.PackageNotFoundError:
        return ""
    return str(dict(entry.split(", ", 1) for entry in entries).get("Documentation", ""))


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_finite, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _what_was_read(read: PredictionFile) -> Iterator[Words]:
    groups = {run.group: len(run.y_true) for run in read._runs}
    yield Words("Rows: {count}", count=sum(groups.values()))
    chosen = vars(read) | read._choices.numbers()
    for role, words in CHOICES.items():
        if chosen.get(role) not in (None, []):
            yield words.given(choice=chosen[role])
    yield from (note.words() for note in read._notes)


Predictions, Report = PredictionFile, FileReport  # their names in the pickles of version 0.1.0
