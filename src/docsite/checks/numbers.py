"""Holds every numeral in a page's text to the expression that computes it.

`<!-- = a, b -->` ties the numerals before it, in order, and `_` in the list skips one.
`<!-- given -->` says that none of them is a result. `<!-- let a = … -->` names a value.
"""

import ast
import math
from collections.abc import Iterable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

import numpy as np

from clfmetrics import ConfusionMatrix, Interval
from docsite.checks import numerals
from docsite.checks.numerals import Claim, Numeral
from docsite.checks.scope import Scope
from docsite.checks.source import PageError, Source, fault

Values = list[float | None]
"""One for each numeral of a claim, and None for one that is no result."""

_SKIP = object()


def terms(code: str) -> list[ast.expr]:
    """The expressions that a tie lists, without its skips."""

    def leaves(node: ast.expr) -> Iterator[ast.expr]:
        if isinstance(node, ast.List | ast.Tuple):
            for element in node.elts:
                yield from leaves(element)
        elif ast.unparse(node) != "_":
            yield node

    return list(leaves(ast.parse(f"[{code}]", mode="eval").body))


def _flatten(value: Any) -> Values:
    match value:
        case Interval():
            return [value.value, value.low, value.high]
        case ConfusionMatrix():
            return _flatten(value.counts)
        case np.ndarray():
            return _flatten(value.tolist())
        case Mapping():
            return _flatten(value.values())
        case Iterable() if not isinstance(value, str):
            return [number for part in value for number in _flatten(part)]
    return [None if value is _SKIP else float(value)]


def _values(claim: Claim, scope: Scope) -> Values:
    if claim.kind == "let":
        scope.let(claim.code, claim.line)
    if claim.kind != "=":
        return [None] * len(claim.numerals)
    value = scope.evaluate(f"[{claim.code}]", claim.line, _=_SKIP)
    for term in terms(claim.code):
        if isinstance(term.operand if isinstance(term, ast.UnaryOp) else term, ast.Constant):
            message = f"{ast.unparse(term)} only repeats the text; compute it, or skip it with _"
            raise PageError(fault(scope.source.path, claim.line, message))
    try:
        return _flatten(value)
    except (TypeError, ValueError) as error:
        message = f"the tie gives something other than numbers: {error}"
        raise PageError(fault(scope.source.path, claim.line, message)) from error


def _says(numeral: Numeral, value: float) -> bool:
    """A half rounds up. A whole number is exact, or "a recall of 1" would pass for 0.6."""
    if not math.isfinite(value):
        return False
    exact = Decimal(f"{value:.12f}")
    if numeral.value.as_tuple().exponent == 0:
        return exact == numeral.value
    return exact.quantize(numeral.value, ROUND_HALF_UP) == numeral.value


def _looks_measured(numeral: Numeral) -> bool:
    """A share that nobody would pick: 0.549 or 97%, but not 0.35, 95% or 0.001."""
    share = abs(numeral.value).normalize()
    return share < 1 and len(share.as_tuple().digits) > 1 and share % Decimal("0.05") != 0


def _listed(values: Iterable[float | None]) -> str:
    return "; ".join("_" if value is None else f"{value:.6g}" for value in values)


def mistakes(claim: Claim, values: Values, lang: str) -> Iterator[str]:
    found = "; ".join(numeral.text for numeral in claim.numerals)
    if not claim.kind:
        yield f"nothing ties {found}; add <!-- = expressions -->, or <!-- given --> if no result"
    elif claim.kind != "let" and not claim.numerals:
        yield "no numeral stands before this comment in its paragraph, item, row or title"
    elif len(values) != len(claim.numerals):
        yield (
            f"the text has {len(claim.numerals)} numerals ({found}), "
            f"the tie gives {len(values)} ({_listed(values)})"
        )
    else:
        for numeral, value in zip(claim.numerals, values, strict=True):
            is_version = value is None and numeral.value > 1
            if lang == "pl" and numeral.point == "." and not is_version:
                yield f"{numeral.text} needs a decimal comma in Polish prose"
            elif value is None and _looks_measured(numeral):
                yield f"{numeral.text} looks like a result; tie it, or name it in a let if chosen"
            elif value is not None and not _says(numeral, value):
                among = f" (text: {found}, code: {_listed(values)})" if len(values) > 1 else ""
                yield f"the text says {numeral.text}, the code gives {value:.8g}{among}"


def evaluated(source: Source) -> Iterator[tuple[Claim, Values | PageError]]:
    """Each claim of a page with its values, or with what kept it from having any."""
    scope = Scope(source)
    for claim in numerals.all_claims(source):
        try:
            yield claim, _values(claim, scope)
        except PageError as error:
            yield claim, error


def is_checked(source: Source) -> bool:
    return bool(source.meta.get("check_numbers", True))


def problems(source: Source) -> list[str]:
    found = []
    for claim, values in evaluated(source) if is_checked(source) else []:
        if isinstance(values, PageError):
            found.append(str(values))
        else:
            found += [
                fault(source.path, claim.line, m) for m in mistakes(claim, values, source.lang)
            ]
    return found
