"""The reliability diagram of one model or several."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._inference.calibration import ChanceBand, Reliability, fit
from clfmetrics._inputs.labels import Label
from clfmetrics._scores.probabilities import Forecast
from clfmetrics._words import Words, formats
from clfmetrics.plots._charts import rounded
from clfmetrics.plots._style import GREY, escape, figure, go, line_style, wash
from clfmetrics.plots._traces import Scores, named_scores, thin

_SCORE = Words("score")
_RATE = Words("share of positives")
_ROWS = Words("rows")
_EDGES = np.arange(26) / 25
_FEW_POINTS = 25
_STEEP = 20


def reliability(
    y_true: ArrayLike,
    y_prob: Scores,
    *,
    band: bool = True,
    pos_label: Label | None = None,
    sample_weight: ArrayLike | None = None,
    lang: str = "en",
) -> go.Figure:
    """Do the probabilities mean what they say? A calibrated model's curve follows the diagonal.

    The bars below show where the scores lie, on a log scale if the tallest would hide the rest.
    The arguments not listed here are those of `clfmetrics.reliability`.

    Args:
        y_prob: One model's probabilities, or a dict of several models' by name.
        band: Shade where a calibrated model's curve lies 95% of the time at each score, as
            `Reliability.chance` gives it. Fractional weights have no band.
        lang: `"en"` or `"pl"`.
    """
    models = named_scores(y_prob, "y_prob")
    bands, curves, bars = [], [], []
    for index, (name, where, scores) in enumerate(models):
        forecast = Forecast.read(y_true, scores, pos_label, sample_weight, where)
        result, line = fit(forecast), line_style(index)
        if band and result.rows.dtype.kind != "f":
            bands.append(_band(result.chance(), line["color"], len(models), lang))
        curves.append(_curve(result, escape(name), line, lang))
        bars.append(_bars(forecast, line["color"], lang))
    for other in bands[1:]:
        other.showlegend = False
    diagonal = go.Scatter(
        x=[0, 1],
        y=[0, 1],
        name=Words("calibrated").text(lang),
        mode="lines",
        line={"color": GREY, "dash": "dot", "width": 1.5},
        hoverinfo="skip",
    )
    unit = {"range": [-0.02, 1.02], "dtick": 0.2}
    return figure(
        [*bands, diagonal, *curves, *bars],
        lang=lang,
        height=440 + 20 * len(models),
        showlegend=True,
        bargap=0.1,
        barcornerradius=2,
        xaxis={"title": _SCORE.text(lang), "anchor": "y2", "showgrid": True, **unit},
        yaxis={"title": _RATE.text(lang), "domain": [0.22, 1], **unit},
        yaxis2={"title": _ROWS.text(lang), "domain": [0, 0.16], **_scale(bars)},
    )


def _curve(result: Reliability, name: str, line: dict[str, Any], lang: str) -> go.Scatter:
    """Both ends of each step, joined."""
    x, first = np.unique(np.column_stack([result.low, result.high]), return_index=True)
    kept = thin(x, result.rate[first // 2])
    steps = first[kept] // 2
    brier = f"Brier {formats.decimal(result.brier, 3, lang)}"
    hover = f"{_SCORE.text(lang)} %{{x:.3f}}<br>{_RATE.text(lang)} %{{y:.3f}}<br>{_ROWS.text(lang)}"
    return go.Scatter(
        x=rounded(x[kept]),
        y=rounded(result.rate[steps]),
        text=[formats.amount(rows, lang) for rows in result.rows[steps].tolist()],
        name=f"{name}: {brier}" if name else brier,
        mode="lines+markers" if len(x) <= _FEW_POINTS else "lines",
        line=line,
        legendrank=1,
        cliponaxis=False,
        hovertemplate=f"%{{fullData.name}}<br>{hover} %{{text}}<extra></extra>",
    )


def _band(chance: ChanceBand, colour: str, models: int, lang: str) -> go.Scatter:
    # A point for each hundredth of the scale, and the last: finer would be lost on any screen.
    _, first = np.unique((chance.scores * 100).astype(int), return_index=True)
    kept = np.union1d(first, len(chance.scores) - 1)
    shade = wash(colour, 0.18 if models == 1 else 0.12)
    return go.Scatter(
        x=rounded(np.append(chance.scores[kept], chance.scores[kept][::-1])),
        y=rounded(np.append(chance.low[kept], chance.high[kept][::-1])),
        name=Words("chance alone (95%)").text(lang),
        mode="lines",
        fill="toself",
        fillcolor=shade,
        line={"color": shade, "width": 0 if len(kept) > 1 else 12},
        legendrank=2000,
        hoverinfo="skip",
    )


def _scale(bars: list[go.Bar]) -> dict[str, Any]:
    heights = np.array([height for bar in bars for height in bar.y if height])
    if heights.max() <= _STEEP * np.median(heights):
        return {"nticks": 3}
    low, high = np.log10([heights.min(), heights.max()]).tolist()
    span = {"range": [low - 0.5, high + 0.1], "dtick": 2 if high - low > 2.5 else 1}
    return {"type": "log", "exponentformat": "none", **span}


def _bars(forecast: Forecast, colour: str, lang: str) -> go.Bar:
    rows, _ = np.histogram(forecast.probability, _EDGES, weights=forecast.weight)
    return go.Bar(
        x=rounded(_EDGES[:-1] + _EDGES[1] / 2),
        y=rounded(rows.astype(np.float64)),
        yaxis="y2",
        marker={"color": wash(colour, 0.7), "line": {"width": 0}},
        showlegend=False,
        hovertemplate=f"{_ROWS.text(lang)} %{{y}}<extra></extra>",
    )
