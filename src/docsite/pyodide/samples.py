"""Sample files of predictions, written as a reader of each language might save them."""

import csv
import io
from typing import Any, NamedTuple

from clfmetrics import datasets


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
    def t(polish: str, english: str) -> str:
        return polish if lang == "pl" else english

    digits, tumours = datasets.digits(), datasets.tumours()
    truth, scores = t("prawdziwa_klasa", "y_true"), digits.y_score["logistic"]
    eights = {truth: (digits.y_true == 8).astype(int), t("ocena", "score"): scores[:, 8]}
    two_models = {
        truth: tumours.y_true,
        t("p_rozmiar", "p_size"): tumours.y_score["size"],
        t("p_kształt", "p_shape"): tumours.y_score["shape"],
    }
    ten_classes = {
        truth: digits.y_true,
        t("predykcja", "y_pred"): digits.y_pred["logistic"],
        **{f"p_{digit}": column for digit, column in enumerate(scores.T)},
    }
    tables = [
        (t("Rzadka klasa", "A rare class"), t("osemki", "eights"), eights),
        (t("Dwa modele", "Two models"), t("guzy", "tumours"), two_models),
        (t("Dziesięć klas", "Ten classes"), t("cyfry", "digits"), ten_classes),
    ]
    return [Sample(title, f"{name}.csv", _csv(columns, lang)) for title, name, columns in tables]
