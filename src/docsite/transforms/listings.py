"""Fits code and its output to a phone: the type follows the longest line, and what can, wraps."""

import re
from html import unescape

from bs4 import BeautifulSoup, Tag

from docsite import fences
from docsite.markup import parse
from docsite.page import Page

_WIDEST_CODE = 56  # characters; smaller type would be harder to read than a wrapped line
_TAG = re.compile(r"<[^>]*>")
_COLUMNS = re.compile(r"\S {2,}\S")


def _is_tabular(printed: str) -> bool:
    return bool(_COLUMNS.search(printed.strip().removeprefix(fences.MARK)))


def _fit(listing: Tag, *, is_printed: bool) -> None:
    """Only a printed table must keep its lines whole, so it gets a size of its own."""
    widths, lines = {"code": 1, "table": 1}, []
    for html in listing.decode_contents().split("\n"):
        text = unescape(_TAG.sub("", html))
        is_output = is_printed or fences.is_output(text)
        if is_output and _is_tabular(text):
            widths["table"] = max(widths["table"], len(text))
            kind = "printed"
        elif is_output:
            kind = "printed wraps"
        elif len(text) > _WIDEST_CODE:
            kind = "wraps"
        else:
            widths["code"] = max(widths["code"], len(text))
            kind = ""
        if kind and text:
            indent = len(text) - len(text.lstrip())
            style = f' style="--indent: {indent}"' if indent and "wraps" in kind else ""
            html = f'<span class="{kind}"{style}>{html}</span>'
        lines.append(html)
    listing.clear()
    # Outside a <pre>, the parser would collapse the white space between tags.
    listing.extend(parse("<pre>" + "\n".join(lines) + "</pre>").select("pre")[0].contents[:])
    listing["style"] = f"--code: {widths['code']}; --table: {widths['table']}"


def fit(soup: BeautifulSoup, page: Page) -> None:
    for listing in soup.select(".highlight:not(.doc-signature) > pre > code"):
        _fit(listing, is_printed=False)
    for listing in soup.select(".cell-output > pre"):
        _fit(listing, is_printed=True)
