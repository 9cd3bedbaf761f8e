"""What all figures share: colours, layout, and the escaping of users' text."""

import html
import textwrap
from collections.abc import Iterable
from typing import Any

from clfmetrics._words.formats import printable, separators

try:
    import plotly.graph_objects as go
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "clfmetrics.plots needs plotly. Install it with: pip install plotly", name="plotly"
    ) from error

__all__ = ["go"]

OUTCOME_COLOURS = {"TP": "#009E73", "FN": "#D55E00", "FP": "#E69F00", "TN": "#3D8FD1"}
"""The colour of each outcome, for figures of your own that should match these."""
ACCENT = "#7A5AF0"
GREY = "#8A8797"
# Apart from the outcome colours, which mean one thing only.
SERIES_COLOURS = (ACCENT, "#E0569B", GREY, "#1BA3B0", "#A08A1E", "#B0694F")
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")

_AXIS = {
    "automargin": True,
    "fixedrange": True,  # on a phone, a swipe over the figure scrolls the page
    "gridcolor": "rgba(138,135,151,0.25)",
    "zeroline": False,
    "ticks": "",
    "ticklabelstandoff": 4,
    "tickfont": {"size": 13},
    "title": {"standoff": 8, "font": {"size": 14}},
}
_TEMPLATE = {
    "layout": {
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "colorway": SERIES_COLOURS,
        "font": {"family": "system-ui, sans-serif", "size": 14},
        "barcornerradius": 3,
        "margin": {"l": 8, "r": 12, "t": 8, "b": 8},
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "xaxis": _AXIS,
        "yaxis": _AXIS,
    }
}


def figure(traces: list[Any], *, lang: str, height: int, **layout: Any) -> go.Figure:
    """Make a figure with our template and the language's number format."""
    return go.Figure(
        traces, {"template": _TEMPLATE, "height": height, "separators": separators(lang), **layout}
    )


def escape(label: object) -> str:
    """Keep a user's text as text: plotly reads tags, and MathJax reads dollar signs."""
    return html.escape(printable(label), quote=False).replace("$", "&#36;")


def category_axis(labels: Iterable[object], *, longest: int = 14, **axis: Any) -> dict[str, Any]:
    """Describe an axis of names, even if they look like numbers. Long ones wrap."""
    wrapped = {
        escape(name): "<br>".join(
            map(escape, textwrap.wrap(name, longest, max_lines=3, placeholder="…"))
        )
        for name in map(str, labels)
        if len(name) > longest
    }
    return {"type": "category", "showgrid": False, "labelalias": wrapped, **axis}


def wash(colour: str, opacity: float = 0.22) -> str:
    """A colour such as "#009E73", made see-through."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.2f})"


def tint(strength: float) -> str:
    """The accent, see-through enough for the page's own text colour, light or dark."""
    return wash(ACCENT, 0.05 + 0.75 * strength)


def line_style(index: int) -> dict[str, Any]:
    """The colour and dash of the n-th line, so that colour is never the only cue."""
    index %= len(SERIES_COLOURS)
    return {"color": SERIES_COLOURS[index], "dash": DASHES[index], "width": 2.5}
