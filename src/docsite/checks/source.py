"""Reads a Markdown page into fences, headings and prose, each with its line numbers."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from mkdocs.utils.meta import get_data

from docsite import comments
from docsite.page import ROOT

_EXEMPTION = re.compile(r"\s*<!-- not run: (.{20,}) -->")
_HEADING = re.compile(r"(#{2,6}) .*?(?:\{ ?#([^ }]+)[^}]*\})?\s*")


class PageError(Exception):
    """A fault in a page, told as `file:line: what is wrong`."""


def fault(path: Path, line: int, message: str) -> str:
    shown = path.relative_to(ROOT) if path.is_relative_to(ROOT) else path
    return f"{shown.as_posix()}:{line}: {message}"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def parser() -> MarkdownIt:
    """A parser that sees the indented fences of tabs, folds and admonitions."""
    return MarkdownIt("commonmark").disable(["code", "html_block"])


@dataclass(frozen=True)
class Fence:
    language: str
    code: str
    line: int
    """The line of the opening backticks."""
    exemption: str | None
    """Why it is not run, from a `<!-- not run: reason -->` comment above it."""

    @property
    def placed(self) -> str:
        """The code, pushed down so that its line numbers are the page's."""
        return "\n" * self.line + self.code


@dataclass(frozen=True)
class Heading:
    level: int
    id: str | None
    line: int


class Source:
    """A page's Markdown. `prose` holds every line outside front matter and fences, by number."""

    def __init__(self, path: Path) -> None:
        self.path = path
        text = path.read_text(encoding="utf-8")
        lines = self._lines = text.splitlines()
        body, meta = get_data(text)
        self.meta: dict[str, Any] = meta
        start = len(lines) - len(body.splitlines())
        self.prose = dict(enumerate(lines[start:], start + 1))
        self.summary = {
            number: line
            for number, line in enumerate(lines[:start], 1)
            if line.startswith(("title:", "description:"))
        }
        """The lines of the front matter that a reader sees."""
        self.fences: list[Fence] = []
        for token in parser().parse(text):
            if token.type == "fence" and token.map:
                first, last = token.map
                above = next((line for line in reversed(lines[:first]) if line.strip()), "")
                exempt = _EXEMPTION.fullmatch(above)
                language = token.info.strip().partition(" ")[0]
                reason = exempt[1] if exempt else None
                self.fences.append(Fence(language, token.content, first + 1, reason))
                for number in range(first + 1, last + 1):
                    del self.prose[number]
        self.headings = [
            Heading(len(match[1]), match[2], number)
            for number, line in self.prose.items()
            if (match := _HEADING.fullmatch(comments.strip(line)))
        ]

    @property
    def lang(self) -> str:
        return "pl" if "/docs/pl/" in self.path.as_posix() else "en"

    @property
    def is_notebook(self) -> bool:
        return "jupyter" in self.meta

    def blocks_around(self, line: int) -> list[int]:
        """The lines that open the blocks which a line is indented under, innermost first."""
        found, depth = [], _indent(self._lines[line - 1])
        for number in range(line - 1, 0, -1):
            text = self.prose.get(number, "")
            if text.strip() and _indent(text) < depth:
                found.append(number)
                depth = _indent(text)
        return found

    def section(self, line: int) -> Heading:
        """The `##` heading that a line stands under; the opening has one of its own, "top"."""
        above = [h for h in self.headings if h.level == 2 and h.line <= line]
        return above[-1] if above else Heading(1, "top", 1)
