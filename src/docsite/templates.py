"""Renders the Jinja templates of every `templates` folder here, in a page's language."""

import functools
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from docsite import words
from docsite.page import Page

FOLDERS = sorted(Path(__file__).parent.glob("*/templates"))
COMPACT_JSON = {"separators": (",", ":"), "ensure_ascii": False}
FILTERS: dict[str, Callable[..., object]] = {}
"""A module adds its templates' filters when it is imported."""


def translators(lang: str) -> dict[str, Callable[..., str]]:
    spoken = words.of(lang)
    return {"_": spoken.gettext, "ngettext": spoken.ngettext, "pgettext": spoken.pgettext}


@functools.cache
def environment(lang: str) -> Environment:
    made = Environment(
        loader=FileSystemLoader(FOLDERS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters |= FILTERS
    made.globals.update(translators(lang))
    made.policies["json.dumps_kwargs"] = COMPACT_JSON
    return made


def render(template: str, page: Page, /, **values: object) -> Markup:
    """The template gets `page`, `values` and the functions that translate."""
    return Markup(environment(page.lang).get_template(template).render(page=page, **values))
