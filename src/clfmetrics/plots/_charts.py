"""Bars and lines of named values."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import InputError
from clfmetrics._inputs.arrays import Floats, check_aligned, column, number
from clfmetrics._words import Words, formats
from clfmetrics.plots._style import GREY, category_axis, escape, figure, go, line_style

_UNDEFINED = Words("undefined (0/0)")
_BASELINE = Words("baseline")
_PATTERNS = ("", "/", ".", "\\", "x", "|")


def check_named(values: object, name: str, example: str) -> None:
    """Refuse anything but a mapping with something in it."""
    if not isinstance(values, Mapping) or not values:
        raise InputError(f"{name} must be a dict with at least one entry, such as {example}.")


def _floats(values: ArrayLike, name: str) -> Floats:
    """Convert to numbers. Unlike in a metric's input, NaN is allowed: it is an undefined result."""
    array = column(values, name)
    try:
        return array.astype(np.float64)
    except (TypeError, ValueError):
        raise InputError(f"{name} must hold numbers only.") from None


def bars(
    values: Mapping[Any, Mapping[Any, float]],
    *,
    baseline: float | None = None,
    digits: int = 2,
    lang: str = "en",
) -> go.Figure:
    """How do several models compare on several metrics?

    Args:
        values: For each group of bars, its values by name, as in
            `{"model A": {"precision": 0.9, "recall": 0.4}}`. NaN is shown as undefined.
        baseline: Where to draw a dashed line to compare with.
        digits: How many decimal places to show.
        lang: `"en"` or `"pl"`.
    """
    check_named(values, "values", "{'model': {'F1': 0.8}}")
    for group, named in values.items():
        check_named(named, f"values[{group!r}]", "{'F1': 0.8}")
    series = dict.fromkeys(name for named in values.values() for name in named)
    traces, ends = [], [0.0, 1.0]
    for index, name in enumerate(series):
        groups = [group for group in values if name in values[group]]
        lengths = _floats([values[group][name] for group in groups], "values")
        ends += lengths[np.isfinite(lengths)].tolist()
        traces.append(
            go.Bar(
                name=escape(name),
                y=[escape(group) for group in groups],
                x=np.nan_to_num(lengths).tolist(),
                text=[
                    _UNDEFINED.text(lang)
                    if np.isnan(value)
                    else formats.decimal(value, digits, lang)
                    for value in lengths
                ],
                marker_pattern={
                    "shape": _PATTERNS[index % len(_PATTERNS)],
                    "solidity": 0.15,
                    "fillmode": "overlay",
                    "size": 6,
                },
                orientation="h",
                textposition="outside",
                constraintext="none",
                cliponaxis=False,
                hovertemplate="%{y}: %{text}",
            )
        )
    if baseline is not None:
        ends.append(number(baseline, "baseline"))
    low, high = min(ends), max(ends)
    room = 0.18 * (high - low)  # for the numbers beside the bars
    fig = figure(
        traces,
        lang=lang,
        height=(90 if baseline is None else 120) + len(values) * (20 * len(series) + 16),
        showlegend=True,
        bargap=16 / (20 * len(series) + 16),
        bargroupgap=0.1,
        xaxis={"range": [low - 1.4 * room if low < 0 else 0, high + room]},
        yaxis=category_axis(
            values, autorange="reversed", categoryarray=[escape(group) for group in values]
        ),
    )
    if baseline is not None:
        name = f"{_BASELINE.text(lang)}: {formats.decimal(baseline, digits, lang)}"
        line = {"color": GREY, "dash": "dash", "width": 2}
        fig.add_vline(baseline, line=line, name=name, showlegend=True, layer="below")
    return fig


def lines(
    x: ArrayLike,
    values: Mapping[Any, ArrayLike],
    *,
    x_title: str = "",
    y_title: str = "",
    lang: str = "en",
) -> go.Figure:
    """How do several quantities change with another?

    Args:
        x: The positions along the horizontal axis.
        values: For each line's name, its value at each position. NaN leaves a gap.
        x_title: The name of the horizontal axis.
        y_title: The name of the vertical axis.
        lang: `"en"` or `"pl"`.
    """
    check_named(values, "values", "{'recall': [0.9, 0.7]}")
    positions = _floats(x, "x")
    traces = []
    for index, (name, series) in enumerate(values.items()):
        heights = _floats(series, f"values[{name!r}]")
        check_aligned(**{"x": positions, f"values[{name!r}]": heights})
        traces.append(
            go.Scatter(
                name=escape(name),
                x=rounded(positions),
                y=rounded(heights),
                mode="lines+markers" if len(positions) <= 12 else "lines",
                line=line_style(index),
                cliponaxis=False,
            )
        )
    return figure(
        traces,
        lang=lang,
        height=340,
        showlegend=True,
        hovermode="x unified",
        xaxis={"title": escape(x_title)},
        yaxis={"title": escape(y_title), "rangemode": "tozero", "hoverformat": ".3~f"},
    )


def rounded(values: Floats) -> list[float]:
    """Drop the digits that no screen shows, which keeps the figure small."""
    return [float(f"{value:.6g}") for value in values]
