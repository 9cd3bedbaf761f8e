"""Holds a page to its twin in the other language."""

import ast
import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from docsite.checks import numbers
from docsite.checks.source import Fence, Source, fault
from docsite.page import LANGUAGES

_BLOCK = re.compile(r'\s*!!! ((?:chart|widget|exercise)[^"]*?) *".*')

Marks = list[tuple[str, int]]
"""What must be the same in both languages, and the line that it stands on."""


def twin(source: Source) -> Path:
    (other,) = set(LANGUAGES) - {source.lang}
    start, _, name = source.path.as_posix().rpartition(f"/docs/{source.lang}/")
    return Path(start, "docs", other, name)


def _without_words(fence: Fence) -> str:
    if fence.language != "python":
        return fence.language
    try:
        tree = ast.parse(fence.code)
    except SyntaxError:  # the fence's own test reports it
        return fence.code
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = [part for part in node.values if not isinstance(part, ast.Constant)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


def _sections(source: Source) -> Marks:
    return [(f"{'#' * h.level} {h.id}", h.line) for h in source.headings]


def _blocks(source: Source) -> Marks:
    matches = ((_BLOCK.fullmatch(text), line) for line, text in source.prose.items())
    return [(match[1], line) for match, line in matches if match]


def _code(source: Source) -> Marks:
    return [(_without_words(fence), fence.line) for fence in source.fences]


def _numbers(source: Source) -> Marks:
    """Sorted within each section, since the languages order their sentences differently."""
    results = (quote for quote in numbers.quotes(source) if quote.is_result)
    return sorted((f"{q.value:.10g} in #{source.section(q.line).id}", q.line) for q in results)


def _only_in(ours: Marks, theirs: Marks) -> Iterator[tuple[str, int]]:
    a, b = ([key for key, _ in marks] for marks in (ours, theirs))
    matcher = difflib.SequenceMatcher(a=a, b=b, autojunk=False)
    for change, start, end, _, _ in matcher.get_opcodes():
        if change in ("replace", "delete"):
            yield from ours[start:end]


def problems(source: Source) -> list[str]:
    """What this page has and its twin lacks. The twin's own test looks the other way."""
    if not twin(source).exists():
        return [fault(source.path, 1, "this page is missing in the other language")]
    other = Source(twin(source))
    found = [
        (heading.line, "this heading needs an explicit ASCII id, such as {#summary}")
        for heading in source.headings
        if not re.fullmatch(r"[a-z0-9-]+", heading.id or "")
    ]
    for marks, message in [
        (_sections, "the section `{}` is not at this place in the other language"),
        (_blocks, "the block `{}` is not at this place in the other language"),
        (_code, "the other language has other code here; only comments and strings may differ"),
        (_numbers, "the number {} is quoted more often here than in the other language"),
    ]:
        found += [(n, message.format(key)) for key, n in _only_in(marks(source), marks(other))]
    return [fault(source.path, line, message) for line, message in sorted(found)]
