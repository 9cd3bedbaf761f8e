"""Puts the widgets into a page. Templates hold their words, `data` their numbers."""

import re

from bs4 import BeautifulSoup
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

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


_TEMPLATES = Environment(
    loader=PackageLoader(__name__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["terms"] = _terms
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(soup: BeautifulSoup, page: Page) -> None:
    def t(polish: str, english: str) -> str:
        return polish if page.lang == "pl" else english

    for name, data in BY_WIDGET.items():
        for block in soup.select(f"div.admonition.widget.{name}"):
            caption, text = split_block(block)
            html = _TEMPLATES.get_template("figure.html").render(
                name=name, caption=caption, text=text, data=data(), page=page, t=t, presets=presets
            )
            block.replace_with(element(html))
            page.need("assets/css/widgets.css")
            page.need(f"assets/css/{'calculator' if name == 'calculator' else 'explorables'}.css")
            page.need(f"assets/js/widgets/{name}.js")
