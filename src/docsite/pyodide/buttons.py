"""Gives Edit and Run to the fences that can run in the browser."""

import ast
import sys

from bs4 import BeautifulSoup, Comment, Tag

from docsite import words
from docsite.page import Page
from docsite.pyodide import runtime, wheels

_INSTALLED = {"clfmetrics", *wheels.LIBRARIES, *sys.stdlib_module_names}
# These need processes, threads, sockets or pandas.
_UNUSABLE = {"concurrent", "multiprocessing", "socket", "subprocess", "threading", "urllib"}
_UNUSABLE |= {"plotly.express", "plotly.figure_factory"}


def _imports(code: str) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.update([node.module or ""], (f"{node.module}.{a.name}" for a in node.names))
    return names


def can_run(code: str) -> bool:
    try:
        names = _imports(code)
    except SyntaxError:
        return False
    roots = {name.partition(".")[0] for name in names}
    return roots <= _INSTALLED and _UNUSABLE.isdisjoint(names | roots)


def _is_exempt(block: Tag) -> bool:
    above = block.find_previous(string=lambda text: bool(text and text.strip()))
    return isinstance(above, Comment) and above.strip().startswith("not run:")


def mark_runnable(soup: BeautifulSoup, page: Page) -> None:
    _ = words.of(page.lang).gettext
    # A widget's own fence shows only when there is no JavaScript.
    for block in soup.select(".language-python:not(.cell, .widget *):has(> .code-tools)"):
        code = block.select("code")[0].get_text()
        if can_run(code) and not _is_exempt(block) and runtime.is_available():
            for action, label in {"edit": _("Edit"), "run": _("Run")}.items():
                attributes = {"type": "button", "data-python": action}
                button = soup.new_tag("button", attrs=attributes, string=label)
                block.select(".code-tools > .copy")[0].insert_before(button)
            page.need("assets/js/python/buttons.js")
