"""The text that the search dialog indexes: one file a language, one entry a section."""

import json
from collections.abc import Mapping

from bs4 import Tag

from docsite.markup import parse
from docsite.page import Page

Entry = dict[str, str]

_UNSEARCHED = "h1, pre, math, svg, form, .headerlink, .code-tools, .widget, .chart-text"


def _text(tags: list[Tag]) -> str:
    return " ".join(" ".join(tag.get_text() for tag in tags).split())


def entries(html: str, page: Page, meta: Mapping[str, str]) -> list[Entry]:
    soup = parse(html)
    for tag in soup.select(_UNSEARCHED):
        tag.extract()
    opening = {"url": page.path, "title": meta["title"], "keywords": meta.get("keywords", "")}
    sections: list[tuple[Entry, list[Tag]]] = [(opening, [])]
    for tag in soup.select("h2[id], h3[id], p, td, li:not(:has(p)), figcaption"):
        if tag.name in ("h2", "h3"):
            sections.append(({"url": f"{page.path}#{tag['id']}", "heading": _text([tag])}, []))
        else:
            sections[-1][1].append(tag)
    return [{**entry, "page": meta["title"], "text": _text(body)} for entry, body in sections]


def files(lang: str, found: list[Entry]) -> dict[str, bytes]:
    return {f"assets/search/{lang}.json": json.dumps(found, ensure_ascii=False).encode()}
