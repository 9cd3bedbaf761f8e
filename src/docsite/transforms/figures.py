"""A figure's id is its published address, so nothing else may have it."""

from collections.abc import Iterable

from bs4 import BeautifulSoup

from docsite.markup import BuildError
from docsite.page import Page


def list_ids(soup: BeautifulSoup, page: Page) -> None:
    page.figures = [str(figure["id"]) for figure in soup.select("figure[id]")]
    taken = [tag["id"] for tag in soup.find_all(id=True)]
    for name in page.figures:
        if taken.count(name) > 1:
            raise BuildError(page, f"the figure {name} shares its id with something on the page")


def check_unique(pages: Iterable[Page]) -> None:
    homes: dict[str, str] = {}
    for page in pages:
        for name in page.figures:
            if homes.setdefault(name, page.name) != page.name:
                raise BuildError(page, f"{homes[name]}.md has a figure {name} too; rename one")
