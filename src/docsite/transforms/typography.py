"""Keeps together what must not break across lines, and drops the authors' comments."""

import re

from bs4 import BeautifulSoup, Comment

from docsite.page import Page
from docsite.words import keep_together

_VERBATIM = {"code", "pre", "script", "style", "textarea", "math"}
# A browser breaks a line after any hyphen. A longer word than this may need that on a phone.
_HYPHENATED = re.compile(r"(?<!\S)(?=\S*-)(\S{2,20})(?!\S)")


def tidy(soup: BeautifulSoup, page: Page) -> None:
    for text in soup.find_all(string=True):
        if isinstance(text, Comment):
            text.extract()
        elif page.lang == "pl" and (kept := keep_together(text)) != text:
            parents = list(text.parents)
            if not any(tag.name in _VERBATIM or tag.get("lang") == "en" for tag in parents):
                text.replace_with(kept)
    for code in soup.select(":not(pre) > code"):
        if code.string and len(parts := _HYPHENATED.split(code.string)) > 1:
            code.clear()
            for i, part in enumerate(parts):
                whole = soup.new_tag("span", attrs={"class": "whole"}, string=part)
                code.append(whole if i % 2 else part)
