"""Real predictions to practise on, with no training and no download.

Every score is out of fold: it comes from five-fold cross-validation, from a model that did not
see that row. The models are weak on purpose, and are fit for nothing but teaching.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

__all__ = ["Predictions", "digits", "tumours"]


@dataclass(frozen=True, eq=False, repr=False)
class Predictions:
    """The truth, and what two models made of the same rows.

    Attributes:
        y_true: The true class of each row.
        y_score: Each model's scores, by the model's name.
        y_pred: Each model's most probable class, by the model's name.
    """

    y_true: NDArray[np.int64]
    y_score: dict[str, NDArray[np.float64]]
    y_pred: dict[str, NDArray[np.int64]]

    def __repr__(self) -> str:
        return f"Predictions({len(self.y_true)} rows, models {list(self.y_score)})"


def tumours() -> Predictions:
    """Is this breast tumour malignant (1) or benign (0)? 569 tumours, 212 of them malignant.

    Both models are logistic regressions on one measurement of the cell nuclei: `"size"` sees
    their mean radius, `"shape"` their mean concavity. A score is the probability of malignancy.

    The data is Breast Cancer Wisconsin (Diagnostic), by William H. Wolberg, W. Nick Street and
    Olvi L. Mangasarian (1995), from the UCI Machine Learning Repository as scikit-learn ships it.
    """
    y_true, columns = _read("tumours.csv")
    y_score = dict(zip(("size", "shape"), columns.T, strict=True))
    y_pred = {name: (scores >= 0.5).astype(np.int64) for name, scores in y_score.items()}
    return Predictions(y_true, y_score, y_pred)


def digits() -> Predictions:
    """Which digit, 0 to 9, is written here? 1,797 images of 8 by 8 pixels.

    `"logistic"` is a strongly regularised logistic regression, `"forest"` a random forest of
    shallow trees. Scores have a column for each digit, so `y_true == 8` and
    `y_score["logistic"][:, 8]` make a problem with one rare class.

    The data is the test set of Optical Recognition of Handwritten Digits, by E. Alpaydin and
    C. Kaynak (1998), from the UCI Machine Learning Repository as scikit-learn ships it.
    """
    y_true, columns = _read("digits.csv")
    y_score = dict(zip(("logistic", "forest"), np.hsplit(columns, 2), strict=True))
    y_pred = {name: scores.argmax(axis=1).astype(np.int64) for name, scores in y_score.items()}
    return Predictions(y_true, y_score, y_pred)


def _read(name: str) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    from pathlib import Path  # slow to import, and most callers never need it

    table = np.loadtxt(Path(__file__).with_name(name), delimiter=",", skiprows=1)
    return table[:, 0].astype(np.int64), table[:, 1:]
