"""Puts the form for the reader's own file into its page."""

from bs4 import BeautifulSoup

from docsite.markup import element, split_block
from docsite.page import Page
from docsite.pyodide import runtime
from docsite.pyodide.samples import samples
from docsite.widgets import replace_block

_SAMPLES = "assets/samples/"


def render_your_data(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select("div.admonition.widget.your-data"):
        if not runtime.is_available():
            _, text = split_block(block)
            block.replace_with(element(f'<div class="admonition note">{text}</div>'))
            continue
        files = samples(page.lang)
        page.generated |= {_SAMPLES + sample.filename: sample.content for sample in files}
        replace_block(block, "your-data.html", page, samples=files, folder=page.url(_SAMPLES))
        for path in ("css/run.css", "css/your-data.css", "js/python/your-data.js"):
            page.need(f"assets/{path}")
