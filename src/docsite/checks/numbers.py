"""Holds the numbers in a page's prose, tables and formulas to what its code computes.

A decimal, a percentage or a whole number above ten must be a rounding of a number that a fence of
the same section prints or is given. `<!-- = expression -->` ties it to one value instead, and
`<!-- given -->` marks a number that is no result, such as a year.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from docsite import fences
from docsite.checks import output
from docsite.checks.source import Fence, Source, fault

LARGEST_UNCHECKED = 10

_NOT_PROSE = re.compile(
    r"`(?![-\d.]+`)[^`]*`"  # inline code, unless it is a bare number
    r"|\]\([^)]*\)|\{ ?[#.][^}]*\}|https?://\S+"  # link targets and attributes
    r"|</?[a-z][^>]*>|&#?\w+;|^\s*\d+\. "  # markup and list numbers
)
_COMMENT = re.compile(r"<!--\s*(.*?)\s*-->")
_SPACE = r"[ \u00a0\u202f]|\\,"
_NUMBER = {
    lang: re.compile(
        r"(?P<sign>(?<![\w)}%])[-−])?(?<![^\W_])"
        rf"(?P<whole>\d{{1,3}}(?:(?:{thousands})\d{{3}})+(?!\d)|\d+)"
        rf"(?:(?P<point>{point})(?P<decimals>\d+))?(?P<percent>(?:{_SPACE})?\\?%)?"
    )
    for lang, thousands, point in [
        ("pl", _SPACE, r"[,.]|\{,\}"),
        ("en", rf",|\{{,\}}|{_SPACE}", r"\."),
    ]
}
_IN_CODE = re.compile(r"(?<![\w.])(-?(?:\d[\d_]*\.?\d*|\.\d+)(?:e-?\d+)?)(%?)")
_CODE_COMMENT = re.compile(r"#(?!>).*")


@dataclass(frozen=True)
class Quote:
    """A number as the prose gives it."""

    text: str
    value: float
    places: int
    line: int
    wrong_point: bool
    note: str = ""
    """The comment that follows it."""
    from_end: int = 0
    """How many numbers stand between it and that comment."""

    @property
    def is_result(self) -> bool:
        return self.places > 0 or abs(self.value) > LARGEST_UNCHECKED

    def rounds(self, value: float) -> bool:
        return abs(value - self.value) <= 0.5 * 10.0**-self.places + 1e-12


def _quotes_in(text: str, lang: str, line: int) -> Iterator[Quote]:
    for match in _NUMBER[lang].finditer(_NOT_PROSE.sub("; ", text)):
        decimals = match["decimals"] or ""
        whole = re.sub(r"\D", "", match["whole"])
        shift = 2 if match["percent"] else 0
        value = float(f"{'-' if match['sign'] else ''}{whole}.{decimals}0e-{shift}")
        in_code = match.string[max(match.start() - 1, 0)] == "`"
        wrong_point = lang == "pl" and match["point"] == "." and not in_code
        yield Quote(match[0], value, len(decimals) + shift, line, wrong_point)


def quotes(source: Source) -> Iterator[Quote]:
    """Every number in the prose, with the comment that follows it on its line."""
    for line, text in source.prose.items():
        parts = _COMMENT.split(text)
        for before, note in zip(parts[::2], [*parts[1::2], ""], strict=True):
            found = list(_quotes_in(before, source.lang, line))
            for index, quote in enumerate(found, 1):
                yield replace(quote, note=note, from_end=len(found) - index)


class _Evidence:
    """The numbers and variables of a page's fences."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.values: dict[Fence, set[float]] = {}
        self.variables: dict[Fence, dict[str, Any]] = {}
        shared: dict[str, Any] = {}
        for fence in source.fences:
            text = fence.code
            if fence.language == "python" and source.is_notebook:
                run = output.run_python(fence.placed, source.path, shared)
                text = fences.with_output(fence.placed, run.printed)
                self.variables[fence] = dict(shared)
            self.values[fence] = {
                float(number.replace("_", "")) / (100 if percent else 1)
                for number, percent in _IN_CODE.findall(_CODE_COMMENT.sub("", text))
            }

    def supports(self, quote: Quote) -> bool:
        section = self.source.section(quote.line)
        near = [f for f in self.values if self.source.section(f.line) == section] or self.values
        values = {
            signed for f in near for value in self.values[f] for signed in (value, abs(value))
        }
        return any(map(quote.rounds, values)) if quote.places else quote.value in values

    def evaluate(self, expression: str, line: int) -> list[float]:
        """Evaluate among the variables of the nearest Python fence above, else the first."""
        python = [f for f in self.source.fences if f.language == "python" and not f.exemption]
        nearest = [f for f in python if f.line < line][-1:] or python[:1]
        variables: dict[str, Any] = {}
        for fence in nearest:
            known = self.variables.get(fence)
            variables |= known or output.run_alone(fence.placed, self.source.path).variables
        output.run_python("\n" * (line - 1) + f"_ = ({expression})", self.source.path, variables)
        return [float(value) for value in np.ravel(variables["_"])]


def _problem(quote: Quote, evidence: _Evidence) -> str | None:
    if quote.note == "given" and quote.from_end == 0:
        return None
    if quote.wrong_point:
        return f"{quote.text} needs a decimal comma in Polish prose"
    if quote.note.startswith("="):
        values = evidence.evaluate(quote.note[1:], quote.line)
        if quote.from_end < len(values):
            value = values[-1 - quote.from_end]
            right = quote.rounds(value)
            return None if right else f"the text says {quote.text}, the code gives {value:.6g}"
    if quote.is_result and not evidence.supports(quote):
        return (
            f"no fence in this section gives {quote.text}; correct it, print it, "
            "or follow it with <!-- = expression --> or <!-- given -->"
        )
    return None


def problems(source: Source) -> list[str]:
    if not source.meta.get("check_numbers", True):
        return []
    evidence = _Evidence(source)
    found = ((quote.line, _problem(quote, evidence)) for quote in quotes(source))
    return [fault(source.path, line, problem) for line, problem in found if problem]
