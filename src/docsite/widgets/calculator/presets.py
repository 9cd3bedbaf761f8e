"""The lessons' matrices, as links that the calculator opens."""

from urllib.parse import quote

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics import confusion_matrix, datasets
from docsite import words

EXAMPLE = [[990, 0], [9, 1]]


def _link(counts: ArrayLike, names: str, metric: str) -> str:
    rows = (",".join(map(str, row)) for row in np.asarray(counts).tolist())
    return f"#m={';'.join(rows)}&names={quote(names, safe=',')}&metric={metric}"


def presets(lang: str) -> dict[str, str]:
    """Each example's link by its title."""
    _ = words.of(lang).gettext
    tumours, digits = datasets.tumours(), datasets.digits()
    return {
        _("Example: classes A and B"): _link(EXAMPLE, "A,B", "f1"),
        _("The kittens nobody found"): _link([[990, 0], [10, 0]], _("rabbit,kitten"), "precision"),
        _("Rabbits, foxes and kittens"): _link(
            [[60, 15, 5], [2, 12, 1], [1, 3, 1]],
            _("rabbit,fox,kitten"),
            "f1-macro",
        ),
        _("Finley’s tornadoes"): _link([[2680, 72], [23, 28]], _("calm,tornado"), "baseline"),
        _("High F1, low MCC"): _link([[0, 9], [1, 90]], _("healthy,ill"), "mcc"),
        _("Tumours at threshold 0.5"): _link(
            confusion_matrix(tumours.y_true, tumours.y_pred["size"]),
            _("benign,malignant"),
            "recall",
        ),
        _("Ten digits"): _link(
            confusion_matrix(digits.y_true, digits.y_pred["logistic"]),
            "0,1,2,3,4,5,6,7,8,9",
            "f1",
        ),
    }
