"""The ways in which a cell is spelled."""

import math
import re
import unicodedata
from contextlib import suppress

MISSING = {"", "na", "n/a", "#n/a", "#n/d", "#n/d!", "<na>", "nan", "null", "\\n", "?"}
MISSING_OR_CLASS = {"none", "-", "–", "—", ".", "unknown", "brak", "nieznana", "b/d", "-100"}
GAPS = frozenset(MISSING | MISSING_OR_CLASS)
TAG = re.compile(r"O|[BIESLU]-.+")  # of a token: BIO, IOBES or BILOU

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")


def tidy(cell: str) -> str:
    """Drop what nobody sees: outer and doubled spaces, marks of zero width, decomposed letters."""
    return " ".join(unicodedata.normalize("NFKC", cell).translate({0xFEFF: "", 0x200B: ""}).split())


def _unwrap(text: str) -> str:
    """Take a number out of Excel's ``'1``, numpy's ``[1]`` or torch's ``tensor(1)``."""
    wrapped = re.fullmatch(r"(?:'|\[|tensor\()(-?\d[\d.e+-]*)[\])]?", text)
    return wrapped[1] if wrapped else text


def number(cell: str) -> float | None:
    """Read ``0.5``, ``0,5``, ``50%`` or ``1 234,5``. NaN if it is missing, None if it is text."""
    with suppress(ValueError):
        return None if "_" in cell else float(cell.replace(",", "."))
    text = _unwrap(tidy(cell)).replace("−", "-")
    if text.casefold() in GAPS:
        return math.nan
    exponent = "e-2" if text.endswith("%") else ""  # dividing by 100 would move 0.07 off 0.07
    text = text.removesuffix("%").rstrip()
    if (grouped := _GROUPED.fullmatch(text)) and (grouped[1] in "' " or grouped[2] or grouped[3]):
        text = text.replace(grouped[1], "")
    with suppress(ValueError):
        return float(text.replace(",", ".") + exponent)
    return None


def spelling(cell: str) -> str:
    """A label as it is shown: ``1.0``, ``1,00`` and `` 1`` are all ``1``."""
    text = _unwrap(tidy(cell))
    whole = re.fullmatch(r"([-−+]?\d{1,18})([.,]0*)?|([-+]?\d\.\d*0e\+0\d)", text)
    if whole and not whole[3]:
        return str(int(whole[1].replace("−", "-")))
    return f"{float(text):g}" if whole else text  # numpy.savetxt writes 1.000000e+00


def is_prose(label: str) -> bool:
    """Whether a label has the length of a sentence."""
    return label.count(" ") > 2


def fold(label: str) -> str:
    """A label less its case and its writer's habits: ``LABEL_1``, Weka's ``1:yes``, ``Yes.``."""
    return re.sub(r"^LABEL_|^\d+:(?=\D)|(?<=[^\W\d]{2})\.$", "", label).casefold()
