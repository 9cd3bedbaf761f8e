"""Gives each figure its menu. Its id is its published address, so nothing else may have it."""

from collections.abc import Iterable

from bs4 import BeautifulSoup, Tag

from docsite import templates
from docsite.markup import BuildError, element
from docsite.page import Page


def list_ids(soup: BeautifulSoup, page: Page) -> None:
    page.figures = [str(figure["id"]) for figure in soup.select("figure[id]")]
    taken = [tag["id"] for tag in soup.find_all(id=True)]
    for name in page.figures:
        if taken.count(name) > 1:
            raise BuildError(page, f"the figure {name} shares its id with something on the page")


def _heading_above(figure: Tag, *levels: str) -> str:
    heading = figure.find_previous(levels)
    words = heading.find_all(string=True) if heading else []
    return "".join(text for text in words if not text.find_parent(class_="headerlink")).strip()


def add_menus(soup: BeautifulSoup, page: Page) -> None:
    for figure in soup.select("figure:is(.sketch, .chart, .calculator)"):
        topic, title = _heading_above(figure, "h1"), _heading_above(figure, "h1", "h2", "h3")
        button = templates.render("menu-button.html", page, topic=topic, title=title)
        figure.select(":scope > figcaption")[0].insert_before(element(button))
        page.need("assets/css/share.css")
        page.need("assets/js/share/buttons.js")
        if figure.select_one(".stage > .drawing, .chart-still"):
            page.drawings[str(figure["id"])] = str(figure)


def check_unique(pages: Iterable[Page]) -> None:
    homes: dict[str, str] = {}
    for page in pages:
        for name in page.figures:
            if homes.setdefault(name, page.name) != page.name:
                raise BuildError(page, f"{homes[name]}.md has a figure {name} too; rename one")
