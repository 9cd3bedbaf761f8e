"""What each widget draws, computed by the package and handed to its script as JSON."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import clfmetrics
from clfmetrics import datasets

Data = dict[str, Any]

_GOLDEN_RATIO = (1 + 5**0.5) / 2


def running_matrix() -> Data:
    return {"counts": [[990, 0], [9, 1]]}


def population() -> Data:
    """The slider's stops are closest where kittens are few, which is where the lesson is."""
    stops = [1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500]
    # Stepping by the plastic number's powers scatters any first few places evenly over the herd.
    steps = np.arange(1, 1000)[:, None] / 1.324717957 ** np.array([1, 2])
    column, row = ((steps + 0.5) % 1 * [40, 25]).astype(int).T
    places = list(dict.fromkeys((40 * row + column).tolist()))
    return {"stops": stops, "places": places[: stops[-1]]}


def means() -> Data:
    return {"stops": [0.2, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5]}


def _roc(y_true: NDArray[np.int64], y_score: NDArray[np.float64]) -> list[list[float]]:
    fpr, tpr, _ = clfmetrics.roc_curve(y_true, y_score)
    points: list[list[float]] = np.column_stack([fpr, tpr]).round(5).tolist()
    return points


def threshold() -> Data:
    tumours = datasets.tumours()
    y_true, y_score = tumours.y_true, tumours.y_score["size"]
    # In per cent of the field: a band for each class, clear of the labels and the handle. Dots
    # that are neighbours by score are set far apart within it, so as not to hide one another.
    heights = np.zeros(len(y_true))
    for label in (0, 1):
        members = np.flatnonzero(y_true == label)
        ranks = y_score[members].argsort(kind="stable").argsort()
        heights[members] = 13 + 42 * label + 32 * (ranks * _GOLDEN_RATIO % 1)
    return {
        "truth": y_true.tolist(),
        "scores": y_score.tolist(),
        "heights": heights.round(1).tolist(),
        "roc": _roc(y_true, y_score),
    }


def prevalence() -> Data:
    """Weights make the malignant class rarer without changing any tumour's score."""
    stops = [0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5]
    tumours = datasets.tumours()
    y_true, y_score, y_pred = tumours.y_true, tumours.y_score["shape"], tumours.y_pred["shape"]
    weights = [(np.array([1 - share, share]) / np.bincount(y_true))[y_true] for share in stops]
    return {
        "stops": stops,
        "roc": _roc(y_true, y_score),
        "point": [1 - clfmetrics.specificity(y_true, y_pred), clfmetrics.recall(y_true, y_pred)],
        "auc": [clfmetrics.roc_auc(y_true, y_score, sample_weight=w) for w in weights],
        "ap": [clfmetrics.average_precision(y_true, y_score, sample_weight=w) for w in weights],
    }


BY_WIDGET: dict[str, Callable[[], Data]] = {
    "matrix": running_matrix,
    "means": means,
    "population": population,
    "prevalence": prevalence,
    "threshold": threshold,
}
