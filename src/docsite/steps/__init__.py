"""Turns a page's plain HTML into the finished page, one step after another."""

from docsite import markup, python, widgets
from docsite.page import Page
from docsite.steps import charts, code, exercises, maths, picture, tables, typography

STEPS = [
    maths.render,
    tables.wrap,
    charts.render,
    picture.render,
    exercises.render,
    code.add_tools,
    python.mark_runnable,
    python.render_your_data,
    widgets.render,
    typography.tidy,
]


def finish(html: str, page: Page) -> str:
    soup = markup.parse(html)
    for step in STEPS:
        step(soup, page)
    return str(soup)
