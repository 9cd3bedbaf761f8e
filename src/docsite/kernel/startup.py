"""Runs in a notebook's kernel at build: `fig.show()` hands its figure to the page."""

from IPython.display import display_html
from plotly.basedatatypes import BaseFigure


def _show(figure: BaseFigure, *_: object, **__: object) -> None:
    html = f'<script class="figure" type="application/json">{figure.to_json()}</script>'
    display_html(html, raw=True)  # type: ignore[no-untyped-call]


BaseFigure.show = _show
