"""Keeps together what must not break across lines, and drops the authors' comments."""

from bs4 import BeautifulSoup, Comment

from docsite.page import Page
from docsite.words import keep_together

_VERBATIM = {"code", "pre", "script", "style", "textarea", "math"}


def tidy(soup: BeautifulSoup, page: Page) -> None:
    for text in soup.find_all(string=True):
        if isinstance(text, Comment):
            text.extract()
        elif page.lang == "pl" and (kept := keep_together(text)) != text:
            parents = list(text.parents)
            if not any(tag.name in _VERBATIM or tag.get("lang") == "en" for tag in parents):
                text.replace_with(kept)
