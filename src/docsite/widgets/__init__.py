"""Puts the widgets into a page. Templates hold their words, `data` their numbers."""

from bs4 import BeautifulSoup, Tag

from docsite import templates
from docsite.markup import element, split_block
from docsite.page import Page
from docsite.widgets.data import BY_WIDGET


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
            replace_block(block, "figure.html", page, name=name, data=data())
            page.need("assets/css/widgets.css")
            page.need("assets/css/explorables.css")
            page.need(f"assets/js/widgets/{name}.js")
