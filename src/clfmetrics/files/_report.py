"""An evaluation as text, JSON and HTML."""

import json
import math
import re
from functools import cached_property
from html import escape
from importlib import metadata
from importlib.resources import files
from importlib.util import find_spec
from string import Template
from typing import TYPE_CHECKING, Any

from clfmetrics._text import check_lang, printable
from clfmetrics.files._document import Chart, Point, Points
from clfmetrics.files._evaluation import Evaluation
from clfmetrics.files._findings import findings
from clfmetrics.files._layout import Layout
from clfmetrics.files._messages import Message

if TYPE_CHECKING:
    from clfmetrics.files._predictions import Predictions

SCHEMA_VERSION = 1


def default_site() -> str:
    """The "Documentation" address of the installed package; empty if it has none."""
    try:
        entries = metadata.metadata("clfmetrics").get_all("Project-URL", [])
    except metadata.PackageNotFoundError:
        return ""
    return str(dict(entry.split(", ", 1) for entry in entries).get("Documentation", ""))


class Report:
    """The figures and findings for a file of predictions. Printing it gives plain text."""

    def __init__(self, read: "Predictions", evaluation: Evaluation, lang: str, site: str) -> None:
        check_lang(lang)
        self._read, self._evaluation, self._lang = read, evaluation, lang
        self._blocks = list(Layout(lang, site).blocks(read, evaluation))
        self._title = Message("titled" if read.name else "title", name=read.name).text(lang)

    def __str__(self) -> str:
        blocks = [block.text() for block in self._blocks if not isinstance(block, Chart)]
        return "\n\n".join([printable(self._title), *blocks])

    __repr__ = __str__

    def to_json(self) -> str:
        """Write the unrounded figures as strict JSON, with null for what is undefined."""
        read, results = self._read, self._evaluation.results

        def sentence(message: Message) -> dict[str, str]:
            return {"text": message.text(self._lang)}

        content = {
            "schema_version": SCHEMA_VERSION,
            "columns": {"true": read.true, "pred": read.pred, "score": read.score, "by": read.by},
            "rows_left_out": sum(
                int(str(note.values["count"]))
                for note in read._notes
                if note.key in ("unknown_truth", "unanswered")
            ),
            "notes": [note.text(self._lang) for note in read._notes],
            "results": [
                result.figures
                | {
                    "findings": [
                        sentence(f.message) | {"lesson": f.lesson} for f in findings(result)
                    ]
                }
                for result in results
            ],
            "comparisons": self._evaluation.comparisons,
        }
        return json.dumps(_strict(content), allow_nan=False, indent=2)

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
            parts.append(Points([Point(Message("needs_plotly").text(self._lang))]).html(0))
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


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
