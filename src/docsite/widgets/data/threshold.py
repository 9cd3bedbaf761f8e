"""The tumours' scores, and the thresholds that the package chooses on them."""

from clfmetrics import datasets


def scores_by_class(model: str) -> dict[str, list[float]]:
    tumours = datasets.tumours()
    y_true, y_score = tumours.y_true, tumours.y_score[model]
    return {
        "positives": sorted(y_score[y_true == 1].tolist()),
        "negatives": sorted(y_score[y_true == 0].tolist()),
    }


def threshold() -> dict[str, list[float]]:
    return scores_by_class("size")
