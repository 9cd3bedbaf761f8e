"""What was read from a file, and its report as text, JSON and HTML."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from importlib import metadata
from importlib.resources import files
from importlib.util import find_spec
from string import Template

from clfmetrics._words import Words
from clfmetrics._words.formats import check_lang, printable
from clfmetrics.files._document import Chart, Point, Points
from clfmetrics.files._evaluation import evaluate
from clfmetrics.files._findings import findings
from clfmetrics.files._layout import Layout
from clfmetrics.files._messages import Message
from clfmetrics.files._names import is_only
from clfmetrics.files._rows import Run

SCHEMA_VERSION = 1
ROLES = {
    "true": Words("Truth: {choice}"),
    "pred": Words("Prediction: {choice}"),
    "score": Words("Score: {choice}"),
    "pos_label": Words("Positive class: {choice}"),
    "by": Words("Groups: {choice}"),
}


@dataclass(frozen=True, kw_only=True)
class PredictionFile:
    """A file of predictions, read. The choices have the names of the arguments that change them.

    Attributes:
        columns: All the file's columns.
        classes: The classes, in natural order.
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
        choices = {role: getattr(self, role) for role in ROLES} | {"by": self.by or ""}
        choices |= {role: choices[role][0] for role in ("pred", "score") if len(choices[role]) == 1}
        choices["threshold"] = self.threshold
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
        self._read, self._lang = read, lang
        stacked = not is_only(read.by or "", "group")
        self._results, self._comparisons = evaluate(read._runs, read.threshold, stacked=stacked)
        layout = Layout(lang, site)
        self._blocks = [
            *layout.blocks(_choices(read, lang), read.by, self._results, self._comparisons)
        ]
        title = Words("Classifier report: {name:bare}", name=read.name)
        self._title = (title if read.name else Words("Classifier report")).text(lang)

    def __str__(self) -> str:
        blocks = [block.text() for block in self._blocks if not isinstance(block, Chart)]
        return "\n\n".join([printable(self._title), *blocks])

    __repr__ = __str__

    def to_json(self) -> str:
        """Write the unrounded figures as strict JSON, with null for what is undefined."""
        read, results = self._read, []
        for result in self._results:
            found = [{"text": m.text(self._lang), "lesson": page} for m, page in findings(result)]
            results.append(result.figures | {"findings": found})
        content = {
            "schema_version": SCHEMA_VERSION,
            "columns": {"true": read.true, "pred": read.pred, "score": read.score, "by": read.by},
            "rows_left_out": read._left_out,
            "notes": [note.text(self._lang) for note in read._notes],
            "results": results,
            "comparisons": self._comparisons,
        }
        return json.dumps(json.loads(json.dumps(content), parse_constant=lambda _: None), indent=2)

    @cached_property
    def figures(self) -> list[str]:
        """Each chart as plotly JSON, in the order of its ``data-figure``; none without plotly."""
        charts = [block for block in self._blocks if isinstance(block, Chart)]
        return [chart.draw().to_json() for chart in charts] if find_spec("plotly") else []

    def to_fragment(self, *, heading_level: int = 2) -> str:
        """Write HTML for your own page, with an empty ``data-figure`` element for each chart."""
        parts, drawn = [], 0
        for block in self._blocks:
            if not isinstance(block, Chart):
                parts.append(block.html(heading_level))
            elif self.figures:
                parts.append(block.html(drawn))
                drawn += 1
        if not find_spec("plotly"):
            advice = Words(
                "Charts need the plot extra. Run 'pip install plotly' and make the report again."
            )
            parts.append(Points([Point(advice.text(self._lang))]).html(0))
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
        page = files("clfmetrics.files").joinpath("page.html").read_text(encoding="utf-8")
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


def _choices(read: PredictionFile, lang: str) -> Iterator[str]:
    groups = {run.group: len(run.y_true) for run in read._runs}
    yield Words("Rows: {count}", count=sum(groups.values())).text(lang)
    for role, words in ROLES.items():
        if choice := getattr(read, role):
            yield words.text(lang, choice=choice)
    yield from (note.text(lang) for note in read._notes)


Predictions, Report = PredictionFile, FileReport  # their names in the pickles of version 0.1.0
