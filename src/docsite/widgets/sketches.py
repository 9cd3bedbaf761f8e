"""Puts each `!!! figure <id>` block's picture in its place, drawn in its first state."""

import functools
import logging

from bs4 import BeautifulSoup
from markupsafe import Markup

from docsite import templates
from docsite.markup import BuildError, element, figure_id, split_block
from docsite.page import Page
from docsite.widgets import scripts


@functools.cache
def _warn_of_no_stills() -> None:
    logging.getLogger("mkdocs.docsite").warning(
        "Node.js is not installed, so figures have no stills and are drawn only in the browser."
    )


def stills(figures: list[str], page: Page) -> dict[str, scripts.Still]:
    if not scripts.can_draw():
        _warn_of_no_stills()
        return {}
    try:
        page.drawn_by += map(scripts.script, figures)
        return scripts.stills(figures, page.lang)
    except scripts.FigureError as error:
        raise BuildError(page, str(error)) from error


def prepare(soup: BeautifulSoup, page: Page) -> None:
    """What any drawing needs from its page: the animals and the styles."""
    if not soup.select_one(".cast"):
        soup.append(element(templates.render("cast.svg", page)))
    page.need("assets/css/marks.css")
    page.need("assets/css/figures.css")


def render(soup: BeautifulSoup, page: Page) -> None:
    blocks = [(figure_id(block, page), block) for block in soup.select(".admonition.figure")]
    if not blocks:
        return
    drawn = stills([name for name, _ in blocks], page)
    prepare(soup, page)
    for name, block in blocks:
        caption, text = map(Markup, split_block(block))
        if not caption or not text:
            raise BuildError(page, f"the figure {name} needs a caption and a text alternative")
        still = drawn.get(name)
        needs_script = still is None or still.is_widget
        if needs_script:
            page.need(scripts.script(name))
        data = scripts.data(name) if needs_script else None
        values = {"id": name, "still": still, "data": data, "caption": caption, "text": text}
        block.replace_with(element(templates.render("figure.html", page, **values)))
