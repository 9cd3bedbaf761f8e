"""The only module that knows MkDocs: it joins the build's events to plain functions."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import write_file

from docsite import comments, install, notebooks, pyodide, templates, transforms, words
from docsite.markup import BuildError
from docsite.page import LANGUAGES, Page, page_path, site_url
from docsite.publish import cards, fonts, npm, scripts, search, spreadsheet, wheel

Render = Callable[[MkDocsConfig, Files], None]


@dataclass(frozen=True)
class _Rendered:
    source: str
    page: Page
    html: str
    toc: TableOfContents
    anchors: set[str] | None
    entries: list[search.Entry]


_rendered: dict[str, _Rendered] = {}
"""By source file. It outlives a build, so `mkdocs serve` renders only the page that changed."""
_built: list[_Rendered] = []
"""The pages of the language being built."""


def _lang(config: MkDocsConfig) -> str:
    return str(config.theme["language"])


def on_config(config: MkDocsConfig) -> None:
    _built.clear()
    config.site_url = site_url() or config.site_url
    config.extra["has_maths_font"] = npm.modules() is not None


def on_env(env: Environment, config: MkDocsConfig, **_: object) -> None:
    env.globals.update(templates.translators(_lang(config)))
    env.policies["json.dumps_kwargs"] = templates.COMPACT_JSON


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    return install.for_this_site(comments.strip(markdown), _lang(config))


def _render(page: MkDocsPage, execute: Render, config: MkDocsConfig, files: Files) -> _Rendered:
    ours = Page(page.file.src_uri.partition("/")[2].removesuffix(".md"), _lang(config))
    source, executed = page.file.content_string, None
    if "jupyter" in page.meta:
        with mock.patch.dict(os.environ, notebooks.KERNEL_ENVIRONMENT):
            execute(config, files)
        executed = page.content
    MkDocsPage.render(page, config, files)
    html = page.content or ""
    if executed:
        html = notebooks.with_outputs(html, executed, source, ours)
    html = transforms.finish(html, ours)
    if not {"title", "description"} <= page.meta.keys():
        raise BuildError(ours, "the front matter needs a title and a description")
    ours.generated[ours.card] = cards.draw(config.site_name, page.meta)
    entries = search.entries(html, ours, page.meta)
    return _Rendered(source, ours, html, page.toc, page.present_anchor_ids, entries)


def _render_if_changed(
    page: MkDocsPage, execute: Render, config: MkDocsConfig, files: Files
) -> None:
    done = _rendered.get(page.file.src_uri)
    if done is None or done.source != page.file.content_string:
        try:
            done = _rendered[page.file.src_uri] = _render(page, execute, config, files)
        except BuildError as error:
            raise PluginError(str(error)) from error
    page.content, page.toc, page.present_anchor_ids = done.html, done.toc, done.anchors
    _built.append(done)


@event_priority(-50)  # after mkdocs-jupyter has put its own `render` on a notebook
def on_pre_page(page: MkDocsPage, **_: object) -> None:
    page.render = partial(_render_if_changed, page, page.render)  # type: ignore[method-assign]


def on_page_context(context: dict[str, Any], page: MkDocsPage, **_: object) -> None:
    ours = _rendered[page.file.src_uri].page
    paths = {lang: page_path(ours.name, lang) for lang in LANGUAGES}
    spoken = words.for_scripts(["assets/js/site.js", *ours.assets], ours.lang)
    context.update(this=ours, translations=paths, script_words=spoken)


def on_post_build(config: MkDocsConfig) -> None:
    """Runs once for each language."""
    lang = _lang(config)
    files = search.files(lang, [entry for done in _built for entry in done.entries])
    files |= spreadsheet.files(lang)
    for done in _built:
        files |= done.page.generated
    if lang == LANGUAGES[0]:
        files |= fonts.files() | scripts.files() | wheel.files() | pyodide.files()
    for path, content in files.items():
        write_file(content, str(Path(config.site_dir, path)))
