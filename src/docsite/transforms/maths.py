"""Renders formulas to MathML, so that they need no script."""

import re

from bs4 import BeautifulSoup
from math_core import LatexError, LatexToMathML

from docsite import words
from docsite.markup import BuildError, element, scroll_box
from docsite.page import Page

_CONVERTER = LatexToMathML(fancy_error=False)
# Set letter by letter, TP would read as T times P, and 0{,}99 as two numbers.
_OUTCOME = re.compile(r"\\text\{[^}]*\}|(?<![A-Za-z])([TF][PN]R?)\b")
_SPLIT_NUMBER = re.compile(r"<mn>(\d+)</mn>(?:<mrow>)?<mo[^>]*>,</mo>(?:</mrow>)?<mn>(\d+)</mn>")


def _upright(match: re.Match[str]) -> str:
    return rf"{{\mathrm{{{match[1]}}}}}" if match[1] else match[0]


def render(soup: BeautifulSoup, page: Page) -> None:
    for formula in soup.select(".arithmatex"):
        latex = _OUTCOME.sub(_upright, formula.get_text().strip()[2:-2])
        is_block = formula.name == "div"
        try:
            mathml = _CONVERTER.convert_with_local_state(latex, displaystyle=is_block)
        except LatexError as error:
            raise BuildError(page, f"in the formula {latex}: {error}") from error
        mathml = _SPLIT_NUMBER.sub(r"<mn>\1,\2</mn>", mathml)
        math = element(mathml)
        formula.replace_with(math)
        if is_block:
            math.wrap(scroll_box(soup, "formula", words.of(page.lang).gettext("Formula")))
