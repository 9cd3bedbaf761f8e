"""Fits tables to a phone: wordy ones stack into cards, and the rest scroll in their own box."""

from bs4 import BeautifulSoup

from docsite import words
from docsite.markup import scroll_box
from docsite.page import Page

_LONGEST_UNSTACKED_ROW = 70  # characters


def wrap(soup: BeautifulSoup, page: Page) -> None:
    for table in soup.select("table:not([class])"):
        for corner in table.select("thead th"):
            if not corner.get_text(strip=True):
                corner.name = "td"
        names = [cell.get_text() for cell in table.select("thead tr > *")]
        rows = table.select("tbody tr")
        longest = max(len(row.get_text()) for row in rows)
        is_wordy = len(names) > 2 and longest > _LONGEST_UNSTACKED_ROW
        table["class"] = "data stacked" if is_wordy else "data"
        if is_wordy:
            for row in rows:
                for name, cell in zip(names, row.select("td"), strict=True):
                    cell["data-label"] = name
        table.wrap(scroll_box(soup, "scroll", words.of(page.lang).gettext("Table")))
