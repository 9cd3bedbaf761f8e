"""Makes an executed notebook look like every other page, and a file that runs in Jupyter.

mkdocs-jupyter executes the notebook. Only the cells' outputs are kept from its HTML; the text is
rendered as on any page, so it gets the same formulas, link checks and look.
"""

import posixpath
import re
from html import escape
from pathlib import Path

import jupytext
import nbformat
from bs4 import Tag

from docsite import comments, install
from docsite.markup import BuildError, element, parse
from docsite.page import Page, page_path, site_url

_KERNEL = Path(__file__).with_name("kernel")
KERNEL_ENVIRONMENT = {
    "JUPYTER_CONFIG_DIR": str(_KERNEL),  # also keeps the builder's own Jupyter settings out
    "PYTHONSTARTUP": str(_KERNEL / "startup.py"),
}

_TEXT = {
    "pl": {
        "download": "Pobierz notatnik (.ipynb)",
        "install": "Przed pierwszym uruchomieniem zainstaluj pakiety:",
        "output": "Wynik komórki",
    },
    "en": {
        "download": "Download the notebook (.ipynb)",
        "install": "Before the first run, install the packages:",
        "output": "Cell output",
    },
}


def with_outputs(html: str, executed: str, source: str, page: Page) -> str:
    """Put each cell's outputs under its code, and the download link under the title."""
    soup, text = parse(html), _TEXT[page.lang]
    cells = parse(executed).select(".jp-CodeCell .jp-CodeCell")
    blocks = soup.select(".language-python")
    if len(cells) != len(blocks):
        raise BuildError(page, "in a notebook every Python fence is a cell, so none is indented")
    for block, cell in zip(blocks, cells, strict=True):
        block["class"] = "language-python highlight cell"
        for output in reversed(cell.select(".jp-OutputArea-output")):
            block.insert_after(_output(output, text["output"]))
    path = f"{page.path}{posixpath.basename(page.name)}.ipynb"
    page.generated[path] = _download(source, page).encode()
    link = f'<p><a class="button primary" href="{page.url(path)}" download>{text["download"]}</a>'
    soup.select("h1")[0].insert_after(element(link))
    return str(soup)


def _output(output: Tag, label: str) -> Tag:
    """A figure as it is, for the chart step to place; text or HTML in a box that can scroll."""
    if figure := output.select_one("script.figure"):
        return figure
    for table in output.select("table"):
        table["class"] = "report"  # with a class, it is not restyled as a table of the prose
    printed = output.select_one(":scope > pre")
    body = f"<pre>{escape(printed.get_text())}</pre>" if printed else output.decode_contents()
    return element(
        f'<div class="cell-output" role="group" aria-label="{label}" tabindex="0">{body}'
    )


def _plain_markdown(markdown: str, page: Page) -> str:
    """Rewrite what only the site understands: ids, checks, blocks and links between pages."""

    def link(match: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), match[2]))
        address = site_url() + page_path(name, page.lang) + match[3]
        return f"[{match[1]}]({address})" if site_url() else match[1]

    def quote(match: re.Match[str]) -> str:
        return (
            f"> **{match[1]}**\n>\n" + re.sub(r"(?m)^( {4})?", "> ", match[2].strip("\n")) + "\n\n"
        )

    markdown = re.sub(r"\s*\{#[\w-]+\}", "", comments.strip(markdown))
    markdown = re.sub(r'(?m)^!!! chart "(.*)"\n(?: {4}.*\n?)+', r"*\1*\n", markdown)
    markdown = re.sub(r'(?m)^!!! \w+ "(.*)"\n((?: {4}.*\n?|\n)+)', quote, markdown)
    return re.sub(r"\[([^]]+)\]\(([\w./-]+)\.md(#[\w-]+|)\)", link, markdown)


def _download(source: str, page: Page) -> str:
    notebook = jupytext.reads(source, fmt="md")
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec}
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type != "raw"]  # front matter
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"cell-{number}", {}
        if cell.cell_type == "markdown":
            cell.source = _plain_markdown(cell.source, page)
    commands = install.commands(page.lang)
    how_to = f"\n{_TEXT[page.lang]['install']}\n\n```bash\n{commands}\n```\n"
    opening, heading, rest = notebook.cells[0].source.partition("\n## ")
    notebook.cells[0].source = f"{opening.rstrip()}\n{how_to}{heading}{rest}"
    return str(nbformat.writes(nbformat.from_dict(notebook)))  # type: ignore[no-untyped-call]
