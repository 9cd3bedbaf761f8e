"""The few kinds of block that a report is made of, each as text and as HTML."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from clfmetrics._words.formats import align, printable

WIDTH = 88


@dataclass
class Heading:
    title: str

    def text(self) -> str:
        return f"{printable(self.title)}\n{'=' * min(len(self.title), WIDTH)}"

    def html(self, level: int) -> str:
        return f"<h{level}>{escape(self.title)}</h{level}>"


class Point(NamedTuple):
    """A sentence, with the name and the address of its lesson if it has them."""

    sentence: str
    lesson: str = ""
    url: str = ""

    def text(self) -> str:
        line = f"{self.sentence} [{self.lesson}]" if self.lesson and not self.url else self.sentence
        lines = textwrap.wrap(line, WIDTH, initial_indent="- ", subsequent_indent="  ")
        return "\n".join([*lines, f"  {self.url}"] if self.url else lines)

    def html(self) -> str:
        lesson = escape(self.lesson)
        link = f'<a href="{escape(self.url)}">{lesson}</a>' if self.url else f"<em>{lesson}</em>"
        return f"<li>{escape(self.sentence)}{f' {link}' if lesson else ''}</li>"


@dataclass
class Points:
    points: Sequence[Point]

    def text(self) -> str:
        return "\n".join(point.text() for point in self.points)

    def html(self, level: int) -> str:
        return f"<ul>{''.join(point.html() for point in self.points)}</ul>"


@dataclass
class Grid:
    """A table whose first row and first column are headings."""

    caption: str
    rows: list[list[str]]

    def text(self) -> str:
        rows = [[printable(cell) for cell in row] for row in self.rows]
        width = max(len(row[0]) for row in rows)
        return "\n".join([self.caption, *align([[row[0].ljust(width), *row[1:]] for row in rows])])

    def html(self, level: int) -> str:
        header, *rows = [[escape(cell) for cell in row] for row in self.rows]
        head = "".join(f'<th scope="col">{cell}</th>' for cell in header)
        body = "".join(
            f'<tr><th scope="row">{name}</th><td>{"</td><td>".join(cells)}</td></tr>'
            for name, *cells in rows
        )
        # On a line of its own, an interval lets the table fit a phone.
        body = re.sub(r" \(([\d.,]+–[\d.,]+)\)</td>", r"<br><small>\1</small></td>", body)
        # A table wider than a phone scrolls, so the keyboard must be able to reach it.
        return (
            f'<div class="report-table" role="group" tabindex="0" '
            f'aria-label="{escape(self.caption)}"><table><caption>{escape(self.caption)}</caption>'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )


@dataclass
class Chart:
    """A figure that is drawn only if it is asked for."""

    caption: str
    draw: Callable[[], Any]

    def html(self, number: int) -> str:
        return (
            f'<figure><div class="report-chart" data-figure="{number}"></div>'
            f"<figcaption>{escape(self.caption)}</figcaption></figure>"
        )


Block = Heading | Points | Grid | Chart
