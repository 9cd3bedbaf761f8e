"""Turns a page's plain HTML into the finished page, one transform after another."""

from docsite import markup, pyodide, widgets
from docsite.page import Page
from docsite.transforms import (
    cells,
    charts,
    code,
    exercises,
    figures,
    maths,
    picture,
    tables,
    typography,
)
from docsite.widgets import calculator

TRANSFORMS = [
    maths.render,
    tables.wrap,
    cells.run,
    charts.render,
    picture.render,
    exercises.render,
    code.add_tools,
    pyodide.mark_runnable,
    pyodide.render_your_data,
    calculator.render,
    widgets.render,
    figures.list_ids,
    typography.tidy,
]


def finish(html: str, page: Page) -> str:
    soup = markup.parse(html)
    for transform in TRANSFORMS:
        transform(soup, page)
    return str(soup)
