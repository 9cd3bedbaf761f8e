"""Pictures of how precision and recall combine into one number."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .. import _text
from .._errors import InputError
from .._formulas import divide
from .._inputs import Floats, column, numbers
from .._text import Phrase
from ._charts import check_named, lines
from ._style import figure, go, tint

_BANDS = 10
_MARKED = (0.1, 0.5, 0.9)


def _arithmetic(precision: Floats, recall: Floats) -> Floats:
    return (precision + recall) / 2


def _harmonic(precision: Floats, recall: Floats, beta: Floats | float = 1) -> Floats:
    """F-beta from the two rates. It tends to 0 where both do."""
    return np.nan_to_num(divide((1 + beta**2) * precision * recall, beta**2 * precision + recall))


_MEANS = {
    Phrase("arithmetic<br>mean", "średnia<br>arytmetyczna"): _arithmetic,
    Phrase("harmonic<br>mean (F1)", "średnia<br>harmoniczna (F1)"): _harmonic,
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
    precision, recall = _text.PRECISION(lang), _text.RECALL(lang)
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
            text=[_text.decimal(value, 2, lang) for value in mean(marked_x, marked_y)],
            xaxis=axis,
            mode="text",
            cliponaxis=False,
            textfont={"size": 12},
            hoverinfo="skip",
        )
        traces += [heat, marks]
        place = {"xref": axis, "x": 0.5, "yref": "y", "y": 1, "yanchor": "bottom"}
        titles.append({"text": title(lang), "showarrow": False, **place})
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


def fbeta(models: Mapping[Any, tuple[float, float]], *, lang: str = "en") -> go.Figure:
    """How does F-beta move from precision to recall as beta grows?

    Args:
        models: For each name, its precision and recall, as in `{"careful": (0.9, 0.4)}`.
        lang: `"en"` or `"pl"`.
    """
    check_named(models, "models", "{'careful': (0.9, 0.4)}")
    betas = 2 ** np.linspace(-3, 3, 49)
    curves = {}
    for name, pair in models.items():
        where = f"models[{name!r}]"
        rates = numbers(column(pair, where), where)
        if len(rates) != 2 or rates.min() < 0 or rates.max() > 1:
            raise InputError(f"{where} must be (precision, recall), each from 0 to 1, not {pair}.")
        curves[name] = _harmonic(rates[0], rates[1], betas)
    title = Phrase("← precision   β   recall →", "← precyzja   β   czułość →")(lang)
    fig = lines(betas, curves, x_title=title, y_title="F-beta", log_x=True, lang=lang)
    fig.update_xaxes(tickvals=[0.25, 0.5, 1, 2, 4, 8], hoverformat=".2~f")
    return fig.update_yaxes(range=[0, 1])
