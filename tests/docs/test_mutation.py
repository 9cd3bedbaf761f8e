"""Changing any result in a page's text, or swapping two, must fail the check of its numbers.

Run with `-s` for the counts.
"""

import functools
import itertools
from dataclasses import dataclass, replace
from decimal import Decimal

import pytest

from docsite.checks import numbers, numerals
from docsite.checks.source import Source
from docsite.page import ROOT
from tests import sitekit

DOCS = ROOT / "docs"
PAGES = [path for path in sorted(DOCS.glob("??/**/*.md")) if numbers.is_checked(Source(path))]


@dataclass(frozen=True)
class Result:
    passage: numerals.Passage
    numeral: numerals.Numeral


class Page:
    """A page whose expressions are evaluated once, while its text is read again for each change."""

    def __init__(self, path):
        self.source = Source(path)
        evaluated = numbers.evaluated(self.source)
        self.values, self.results, self.given = {}, [], 0
        for passage in numerals.passages(self.source):
            for claim in numerals.claims(passage, self.source.lang):
                _, values = next(evaluated)
                assert isinstance(values, list), values
                assert list(numbers.mistakes(claim, values, self.source.lang)) == []
                self.values.setdefault(passage, []).append(values)
                tied = [n for n, v in zip(claim.numerals, values, strict=True) if v is not None]
                self.results += [Result(passage, numeral) for numeral in tied]
                self.given += len(values) - len(tied)
        self.fails = functools.cache(self._fails)

    def _fails(self, passage, *changes):
        text, lang = passage.text, self.source.lang
        for numeral, new in sorted(changes, key=lambda change: -change[0].start):
            text = text[: numeral.start] + new + text[numeral.start + len(numeral.text) :]
        claims = numerals.claims(replace(passage, text=text), lang)
        pairs = itertools.zip_longest(claims, self.values[passage], fillvalue=[])
        return any(any(numbers.mistakes(claim, values, lang)) for claim, values in pairs)

    def swap_fails(self, a, b):
        ours, theirs = (a.numeral, b.numeral.text), (b.numeral, a.numeral.text)
        if a.passage == b.passage:
            return self.fails(a.passage, ours, theirs)
        return self.fails(a.passage, ours) or self.fails(b.passage, theirs)

    def section(self, result):
        return self.source.section(result.passage.line)


def nudged(text):
    """The numeral with its last digit one up and one down."""
    last = max(i for i, character in enumerate(text) if character.isdigit())
    return [f"{text[:last]}{(int(text[last]) + step) % 10}{text[last + 1 :]}" for step in (1, -1)]


def differ(a, b):
    """0.55 and 54.9% may be one result, and then each is right in the other's place."""
    places = [n.value.as_tuple().exponent for n in (a, b)]
    slack = max((Decimal(5).scaleb(p - 1) for p in places if p), default=0)
    return abs(a.value - b.value) > slack


@pytest.mark.parametrize(
    "path",
    sitekit.sweep(PAGES, DOCS / "pl/index.md"),
    ids=lambda path: path.relative_to(DOCS).as_posix(),
)
def test_every_change_and_swap_of_results_fails(path):
    page = Page(path)
    changes = [(r, new) for r in page.results for new in nudged(r.numeral.text)]
    swaps = [
        (a, b)
        for _, results in itertools.groupby(page.results, page.section)
        for a, b in itertools.combinations(results, 2)
        if differ(a.numeral, b.numeral)
    ]
    assert [r for r in page.results if page.fails(r.passage, (r.numeral, r.numeral.text))] == []
    assert [(r, new) for r, new in changes if not page.fails(r.passage, (r.numeral, new))] == []
    assert [(a, b) for a, b in swaps if not page.swap_fails(a, b)] == []
    print(
        f"\n{path.relative_to(DOCS)}: {len(page.results)} tied, {page.given} given; "
        f"caught {len(changes)} changes and {len(swaps)} swaps"
    )
