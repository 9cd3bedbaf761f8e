"""Pictures of how precision and recall combine into one number."""

import numpy as np

from clfmetrics._inputs.arrays import Floats
from clfmetrics._labels.formulas import divide
from clfmetrics._words import Words, formats
from clfmetrics.plots._style import figure, go, tint

_BANDS = 10
_MARKED = (0.1, 0.5, 0.9)


def _arithmetic(precision: Floats, recall: Floats) -> Floats:
    return (precision + recall) / 2


def _harmonic(precision: Floats, recall: Floats) -> Floats:
    """F1 from the two rates. It tends to 0 where both do."""
    return np.nan_to_num(divide(2 * precision * recall, precision + recall))


_MEANS = {
    Words("arithmetic<br>mean"): _arithmetic,
    Words("harmonic<br>mean (F1)"): _harmonic,
}


def means(*, lang: str = "en") -> go.Figure:
    """Why is F1 a harmonic mean? Heat maps of both means over precision and recall."""
    grid = np.linspace(0, 1, 21).round(2)
    marked_x, marked_y = (axis.ravel() for axis in np.meshgrid(_MARKED, _MARKED))
    bands = [
        [(band + edge) / _BANDS, tint(band / (_BANDS - 1))]
        for band in range(_BANDS)
        for edge in (0, 1)
    ]
    precision, recall = Words("precision").text(lang), Words("recall").text(lang)
    rate_axis = {"range": [0, 1], "tickvals": _MARKED, "showgrid": False, "constrain": "domain"}
    traces, titles = [], []
    for axis, (title, mean) in zip(("x", "x2"), _MEANS.items(), strict=True):
        heat = go.Heatmap(
            x=grid.tolist(),
            y=grid.tolist(),
            z=mean(grid[None, :], grid[:, None]).round(3).tolist(),
            xaxis=axis,
            zsmooth="best",
            colorscale=bands,
            showscale=False,
            hovertemplate=f"{precision}: %{{y}}<br>{recall}: %{{x}}<br>%{{z:.2f}}<extra></extra>",
        )
        marks = go.Scatter(
            x=marked_x.tolist(),
            y=marked_y.tolist(),
            text=[formats.decimal(value, 2, lang) for value in mean(marked_x, marked_y)],
            xaxis=axis,
            mode="text",
            cliponaxis=False,
            textfont={"size": 12},
            hoverinfo="skip",
        )
        traces += [heat, marks]
        place = {"xref": axis, "x": 0.5, "yref": "y", "y": 1, "yanchor": "bottom"}
        titles.append({"text": title.text(lang), "showarrow": False, **place})
    return figure(
        traces,
        lang=lang,
        height=260,
        showlegend=False,
        annotations=titles,
        margin={"t": 40},
        xaxis={"title": recall, "domain": [0, 0.47], **rate_axis},
        xaxis2={"title": recall, "domain": [0.53, 1], "anchor": "y", **rate_axis},
        yaxis={"title": precision, **rate_axis},
    )
