"""Languages and number formats, for reports and figures."""

import math
from typing import NamedTuple

from clfmetrics._errors import check_choice

UNDEFINED = "–"


class Phrase(NamedTuple):
    """The same words in each language. Call it with the language's code."""

    en: str
    pl: str

    def __call__(self, lang: str) -> str:
        check_lang(lang)
        return self.pl if lang == "pl" else self.en


def check_lang(lang: str) -> None:
    """Refuse a language that there are no words for."""
    check_choice(lang, "lang", Phrase._fields)


PRECISION = Phrase("precision", "precyzja")
RECALL = Phrase("recall", "czułość")
TRUTH = Phrase("truth", "prawda")
PREDICTION = Phrase("prediction", "predykcja")


def decimal(value: float, digits: int, lang: str = "en") -> str:
    """Write a metric's value with the language's decimal mark, or a dash for 0/0."""
    if math.isnan(value):
        return UNDEFINED
    return f"{value:z.{digits}f}".replace(".", Phrase(".", ",")(lang))


def amount(value: float, lang: str = "en") -> str:
    """Write a count in full, and a fractional total of weights to a few significant digits."""
    if value == round(value) or value >= 1000:
        return f"{value:.0f}"
    return f"{value:.4g}".replace(".", Phrase(".", ",")(lang))


def printable(label: object) -> str:
    """Write a label on one line, with control characters spelt out."""
    text = str(label)
    return text if text.isprintable() else repr(text)[1:-1]


def align(rows: list[list[str]]) -> list[str]:
    """Set cells in columns, flush right."""
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
