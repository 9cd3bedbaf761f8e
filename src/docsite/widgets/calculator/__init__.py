"""Puts the calculator into its page."""

import re
from collections.abc import Mapping

from babel.numbers import format_decimal
from bs4 import BeautifulSoup
from markupsafe import Markup

from clfmetrics import ConfusionMatrix
from docsite import templates
from docsite.markup import element, split_block
from docsite.page import Page
from docsite.widgets.calculator.presets import EXAMPLE, presets


def _terms(formula: str, texts: Mapping[str, object], are_slots: bool = False) -> Markup:
    """Puts each [term]'s text in its place. The script rewrites those that are slots."""

    def term(match: re.Match[str]) -> str:
        name = match[1]
        colour = f' data-outcome="{name}"' if name in ("tp", "fn", "fp", "tn") else ""
        slot = f' data-out="{name}"' if are_slots else ""
        return f"<span{colour}{slot}>{texts.get(name, '')}</span>"

    return Markup(re.sub(r"\[(\w+)]", term, formula))


def _first_result(lang: str) -> dict[str, object]:
    """The numbers in the F1 that the calculator opens with."""
    matrix = ConfusionMatrix(EXAMPLE)
    interval = matrix.interval("f1")
    shares = {"value": matrix.f1(), "low": interval.low, "high": interval.high}
    (_tn, fp), (fn, tp) = EXAMPLE
    texts = {name: format_decimal(share, "0.000", lang) for name, share in shares.items()}
    return {"tp": tp, "fp": fp, "fn": fn, **texts}


def render(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select("div.admonition.widget.calculator"):
        caption, text = split_block(block)
        html = templates.render(
            "calculator/figure.html",
            page,
            caption=caption,
            text=text,
            example=EXAMPLE,
            first=_first_result(page.lang),
            presets=presets(page.lang),
            terms=_terms,
        )
        block.replace_with(element(html))
        for path in ("css/calculator.css", "js/calculator/calculator.js"):
            page.need(f"assets/{path}")
