"""Puts the form for the reader's own file into its page."""

from pathlib import Path

from bs4 import BeautifulSoup
from jinja2 import StrictUndefined, Template

from docsite.markup import element, split_block
from docsite.page import Page
from docsite.python import runtime
from docsite.python.samples import samples

_SAMPLES = "assets/samples/"


def render_your_data(soup: BeautifulSoup, page: Page) -> None:
    def t(polish: str, english: str) -> str:
        return polish if page.lang == "pl" else english

    for block in soup.select("div.admonition.widget.your-data"):
        caption, text = split_block(block)
        if not runtime.is_available():
            block.replace_with(element(f'<div class="admonition note">{text}</div>'))
            continue
        files = samples(page.lang)
        page.generated |= {_SAMPLES + sample.filename: sample.content for sample in files}
        source = Path(__file__).with_name("your_data.html").read_text(encoding="utf-8")
        html = Template(source, autoescape=True, undefined=StrictUndefined).render(
            caption=caption, text=text, samples=files, folder=page.url(_SAMPLES), t=t
        )
        block.replace_with(element(html))
        for path in ("css/run.css", "css/your-data.css", "js/python/your-data.js"):
            page.need(f"assets/{path}")
