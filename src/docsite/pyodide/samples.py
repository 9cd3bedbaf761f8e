"""Sample files of predictions, written as a reader of each language might save them."""

import csv
import io
from typing import Any, NamedTuple

from clfmetrics import datasets
from docsite import words


class Sample(NamedTuple):
    title: str
    filename: str
    content: bytes


def _csv(columns: dict[str, Any], lang: str) -> bytes:
    delimiter, point = (";", ",") if lang == "pl" else (",", ".")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerow(columns)
    for row in zip(*columns.values(), strict=True):
        writer.writerow(str(cell).replace(".", point) for cell in row)
    return text.getvalue().encode()


def samples(lang: str) -> list[Sample]:
    spoken = words.of(lang)
    _, pgettext = spoken.gettext, spoken.pgettext
    digits, tumours = datasets.digits(), datasets.tumours()
    truth, scores = pgettext("column", "y_true"), digits.y_score["logistic"]
    eights = {truth: (digits.y_true == 8).astype(int), pgettext("column", "score"): scores[:, 8]}
    two_models = {
        truth: tumours.y_true,
        pgettext("column", "p_size"): tumours.y_score["size"],
        pgettext("column", "p_shape"): tumours.y_score["shape"],
    }
    ten_classes = {
        truth: digits.y_true,
        pgettext("column", "y_pred"): digits.y_pred["logistic"],
        **{f"p_{digit}": column for digit, column in enumerate(scores.T)},
    }
    tables = [
        (_("A rare class"), pgettext("file name", "eights"), eights),
        (_("Two models"), pgettext("file name", "tumours"), two_models),
        (_("Ten classes"), pgettext("file name", "digits"), ten_classes),
    ]
    return [Sample(title, f"{name}.csv", _csv(columns, lang)) for title, name, columns in tables]
