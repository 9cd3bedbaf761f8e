"""Keeps together what must not break across lines, and drops the authors' comments."""

import re

from bs4 import BeautifulSoup, Comment

from docsite.page import Page

_NO_BREAK = "\u00a0"
_SPACE_TO_KEEP = re.compile(r"(?<=(?<![\w/])[aiouwzAIOUWZ])[ \n]|(?<=\d) (?=\d{3}\b)")
_VERBATIM = {"code", "pre", "script", "style", "textarea", "math"}


def polish(text: str) -> str:
    """No line ends in a one-letter word, and none splits 10 000."""
    return _SPACE_TO_KEEP.sub(_NO_BREAK, text)


def tidy(soup: BeautifulSoup, page: Page) -> None:
    for text in soup.find_all(string=True):
        if isinstance(text, Comment):
            text.extract()
        elif page.lang == "pl" and _SPACE_TO_KEEP.search(text):
            parents = list(text.parents)
            if not any(tag.name in _VERBATIM or tag.get("lang") == "en" for tag in parents):
                text.replace_with(polish(text))
