"""A report's rows, laid out as text and as HTML."""

from collections.abc import Sequence
from typing import NamedTuple

from . import _text
from ._text import Phrase

_HEADINGS = (
    _text.PRECISION,
    _text.RECALL,
    Phrase("f1-score", "miara F1"),
    Phrase("support", "liczność"),
)


class Report(str):
    """The text of a report, which a notebook shows as a table."""

    _table: "Table"

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self._table.html()


class Row(NamedTuple):
    """Precision, recall and F1 of a class or an average. None leaves a cell blank."""

    name: str
    values: Sequence[float | None]
    support: float


class Table(NamedTuple):
    """All that a report shows."""

    title: str
    classes: list[Row]
    summary: list[Row]
    notes: list[str]
    digits: int
    lang: str

    def report(self) -> Report:
        """Lay the table out as text. Like all output of code, it has decimal points."""
        header, *lines = _text.align(self._cells(number_lang="en"))
        split = len(self.classes)
        notes = map(_text.printable, self.notes)
        blocks = [self.title], [header], lines[:split], lines[split:], notes
        report = Report("\n\n".join(filter(None, map("\n".join, blocks))))
        report._table = self
        return report

    def html(self) -> str:
        """Lay the table out as HTML, with the language's decimal mark."""
        from html import escape  # its table of entities would slow down `import clfmetrics`

        header, *rows = self._cells(self.lang)
        head = "".join(f'<th scope="col">{cell}</th>' for cell in header[1:])
        lines = [
            f'<tr><th scope="row">{escape(name)}</th><td>{"</td><td>".join(cells)}</td></tr>'
            for name, *cells in rows
        ]
        split = len(self.classes)
        caption = f"<caption>{escape(self.title)}</caption>" if self.title else ""
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        return (
            f'<div lang="{self.lang}"><table>{caption}<thead><tr><td></td>{head}</tr></thead>'
            f"<tbody>{''.join(lines[:split])}</tbody><tfoot>{''.join(lines[split:])}</tfoot>"
            f"</table>{notes}</div>"
        )

    def _cells(self, number_lang: str) -> list[list[str]]:
        cells = [["", *(heading(self.lang) for heading in _HEADINGS)]]
        for row in self.classes + self.summary:
            values = (
                "" if value is None else _text.decimal(value, self.digits, number_lang)
                for value in row.values
            )
            support = _text.amount(row.support, number_lang)
            cells.append([_text.printable(row.name), *values, support])
        return cells
