"""The lessons' matrices, as links that the calculator opens."""

from collections.abc import Callable
from urllib.parse import quote

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics import confusion_matrix, datasets


def _link(counts: ArrayLike, names: str, metric: str) -> str:
    rows = (",".join(map(str, row)) for row in np.asarray(counts).tolist())
    return f"#m={';'.join(rows)}&names={quote(names, safe=',')}&metric={metric}"


def presets(t: Callable[[str, str], str]) -> dict[str, str]:
    """Each example's link by its title; `t` picks the Polish or the English of two texts."""
    tumours, digits = datasets.tumours(), datasets.digits()
    return {
        t("Przykład: klasy A i B", "Example: classes A and B"): _link(
            [[990, 0], [9, 1]], "A,B", "f1"
        ),
        t("Nieznalezione kocięta", "The kittens nobody found"): _link(
            [[990, 0], [10, 0]], t("królik,kocię", "rabbit,kitten"), "precision"
        ),
        t("Króliki, lisy i kocięta", "Rabbits, foxes and kittens"): _link(
            [[60, 15, 5], [2, 12, 1], [1, 3, 1]],
            t("królik,lis,kocię", "rabbit,fox,kitten"),
            "f1-macro",
        ),
        t("Prognozy tornad Finleya", "Finley’s tornadoes"): _link(
            [[2680, 72], [23, 28]], t("cisza,tornado", "calm,tornado"), "baseline"
        ),
        t("Wysokie F1, niskie MCC", "High F1, low MCC"): _link(
            [[0, 9], [1, 90]], t("zdrowy,chory", "healthy,ill"), "mcc"
        ),
        t("Guzy przy progu 0,5", "Tumours at threshold 0.5"): _link(
            confusion_matrix(tumours.y_true, tumours.y_pred["size"]),
            t("łagodny,złośliwy", "benign,malignant"),
            "recall",
        ),
        t("Dziesięć cyfr", "Ten digits"): _link(
            confusion_matrix(digits.y_true, digits.y_pred["logistic"]),
            "0,1,2,3,4,5,6,7,8,9",
            "f1",
        ),
    }
