"""From scores to predicted classes."""

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import InputError
from clfmetrics._inputs.arrays import Array, as_array, column, number, numbers
from clfmetrics._inputs.labels import Labels, label_list


def apply_threshold(y_score: ArrayLike, threshold: float, *, labels: Labels = (0, 1)) -> Array:
    """Which class does each score give at this threshold?

    A score at or above the threshold is positive. The two are compared in the scores' own
    precision, so a float32 score of 0.7 reaches a threshold of 0.7.

    Args:
        y_score: A score for each row, or a table of them for several labels a row.
        threshold: The lowest score that counts as positive.
        labels: The negative class and the positive class, in that order.
    """
    scores = as_array(y_score, "y_score")
    if scores.ndim != 2 or scores.shape[1] == 1 or scores.size == 0:
        scores = column(scores, "y_score")
    scores = numbers(scores, "y_score")
    classes = label_list(labels)
    if len(classes) != 2:
        raise InputError(f"labels must be a pair, (negative, positive), not {classes!r}.")
    cut = number(threshold, "threshold")
    if scores.dtype.kind == "f":
        with np.errstate(over="ignore"):
            positive = scores >= scores.dtype.type(cut)
    else:
        positive = scores >= threshold
    return np.where(positive, classes[1], classes[0])
