"""Gives each code block its toolbar, and tells printed output from comments."""

import re

from bs4 import BeautifulSoup, Tag

from docsite import fences, templates
from docsite.markup import element
from docsite.page import Page

_SENTENCE = re.compile(r"#>(?: \S+){8,}")


def _mark_output(block: Tag) -> None:
    for comment in block.select(".c1"):
        text = comment.get_text()
        if fences.is_output(text):
            # A message may wrap; a table must keep its columns.
            comment["class"] = "printed sentence" if _SENTENCE.fullmatch(text) else "printed"


def add_tools(soup: BeautifulSoup, page: Page) -> None:
    # The keyboard must reach what scrolls. On touch screens Material takes this away from <code>.
    for box in soup.select("pre:has(> code)"):
        box["tabindex"] = "0"
    cells: list[str] = []
    blocks = soup.select(".language-python:not(.doc-signature), .language-bash")
    for number, block in enumerate(blocks, 1):
        code = block.select("code")[0]
        code["id"] = f"code-{number}"
        _mark_output(block)
        if is_cell := "cell" in block["class"]:
            cells.append(code.get_text())
        tools = templates.render(
            "code-tools.html",
            page,
            id=code["id"],
            cells=cells if is_cell else [],
            needs_package=re.search(r"^(from|import) clfmetrics", code.get_text(), re.MULTILINE),
        )
        block.append(element(tools))
