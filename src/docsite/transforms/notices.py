"""Fills a `!!! notices` block, and publishes the licences that it links to."""

from bs4 import BeautifulSoup

from docsite import templates
from docsite.markup import element
from docsite.page import Page
from docsite.publish.notices import all_notices


def render(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select(".admonition.notices"):
        rows = []
        for notice in all_notices():
            link = notice.text
            if isinstance(link, bytes):
                path = f"licences/{notice.name.lower().replace(' ', '-')}.txt"
                page.generated[path], link = link, page.url(path)
            rows.append((notice, link))
        block.replace_with(element(templates.render("notices.html", page, rows=rows)))
