"""Puts the widgets into a page. Templates hold their words, `data` their numbers."""

import re

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from docsite import templates
from docsite.markup import element, split_block
from docsite.page import Page
from docsite.widgets.data import BY_WIDGET
from docsite.widgets.presets import presets


def _terms(formula: str, symbols: dict[str, str] | None = None) -> Markup:
    """Puts each [term]'s symbol in its place or, with no symbols, a slot for its value."""

    def term(match: re.Match[str]) -> str:
        name = match[1]
        colour = f' data-outcome="{name}"' if name in ("tp", "fn", "fp", "tn") else ""
        if symbols:
            return f"<span{colour}>{symbols[name]}</span>"
        return f'<span{colour} data-out="{name}"></span>'

    return Markup(re.sub(r"\[(\w+)]", term, formula))


templates.FILTERS["terms"] = _terms


def replace_block(block: Tag, template: str, page: Page, **values: object) -> None:
    """Put a template in a `!!!` block's place. It gets the block's `caption` and `text`."""

    def t(polish: str, english: str) -> str:
        return polish if page.lang == "pl" else english

    caption, text = split_block(block)
    html = templates.render(template, page, caption=caption, text=text, t=t, **values)
    block.replace_with(element(html))


def render(soup: BeautifulSoup, page: Page) -> None:
    for name, data in BY_WIDGET.items():
        for block in soup.select(f"div.admonition.widget.{name}"):
            replace_block(block, "figure.html", page, name=name, data=data(), presets=presets)
            page.need("assets/css/widgets.css")
            page.need(f"assets/css/{'calculator' if name == 'calculator' else 'explorables'}.css")
            page.need(f"assets/js/widgets/{name}.js")
