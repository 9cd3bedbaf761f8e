"""Runs a notebook's fences in order, as cells, and shows under each what Jupyter would."""

from bs4 import BeautifulSoup, Tag

from docsite import fences, templates
from docsite.markup import BuildError, element
from docsite.page import Page


def _output(cell: fences.Execution, page: Page) -> Tag | None:
    text, html = "".join(cell.printed.values()), ""
    if hasattr(cell.value, "_repr_html_"):
        html = cell.value._repr_html_()
    elif cell.value is not None:
        text += repr(cell.value)
    output = element(templates.render("cell-output.html", page, text=text, html=html))
    for table in output.select("table"):
        table["class"] = "report"  # with a class, it is not restyled as a table of the prose
    return output if text or html else None


def run(soup: BeautifulSoup, page: Page) -> None:
    if not page.is_notebook:
        return
    blocks = soup.select(".language-python")
    if any(block.parent is not soup for block in blocks):
        raise BuildError(page, "in a notebook every Python fence is a cell, so none is indented")
    cells = fences.run_for(page, *(block.get_text() for block in blocks))
    for block, cell in zip(blocks, cells, strict=True):
        block["class"] = "language-python highlight cell"
        for figure in reversed(cell.figures):  # for `charts` to place
            block.insert_after(soup.new_tag("script", attrs={"class": "figure"}, string=figure))
        if output := _output(cell, page):
            block.insert_after(output)
    soup.select("h1")[0].insert_after(element(templates.render("notebook-link.html", page)))
