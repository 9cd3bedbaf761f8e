"""Puts the form for the reader's own file into its page."""

from bs4 import BeautifulSoup

from docsite import templates
from docsite.markup import element, split_block
from docsite.page import Page
from docsite.pyodide import runtime
from docsite.pyodide.samples import samples

_SAMPLES = "assets/samples/"


def render_your_data(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select("div.admonition.widget.your-data"):
        caption, text = split_block(block)
        if not runtime.is_available():
            block.replace_with(element(f'<div class="admonition note">{text}</div>'))
            continue
        files = samples(page.lang)
        page.generated |= {_SAMPLES + sample.filename: sample.content for sample in files}
        values = {"caption": caption, "text": text, "samples": files, "folder": page.url(_SAMPLES)}
        block.replace_with(element(templates.render("your-data.html", page, **values)))
        for path in ("css/run.css", "css/your-data.css", "js/python/your-data.js"):
            page.need(f"assets/{path}")
