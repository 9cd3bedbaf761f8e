"""Gives each code block its toolbar."""

import re

from bs4 import BeautifulSoup

from docsite import templates
from docsite.markup import element
from docsite.page import Page


def add_tools(soup: BeautifulSoup, page: Page) -> None:
    for box in soup.select("pre:has(> code)"):
        box["tabindex"] = "0"  # the keyboard must reach what scrolls
    cells: list[str] = []
    for block in soup.select(
        ".language-python:not(.doc-signature), .language-bash, .language-bibtex"
    ):
        code = block.select("code")[0]
        if is_cell := "cell" in block["class"]:
            cells.append(code.get_text())
        tools = templates.render(
            "code-tools.html",
            page,
            cells=cells if is_cell else [],
            needs_package=re.search(r"^(from|import) clfmetrics", code.get_text(), re.MULTILINE),
        )
        block.append(element(tools))
