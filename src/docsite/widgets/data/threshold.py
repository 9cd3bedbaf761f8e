"""The tumours' scores, and the thresholds that the package chooses on them."""

from typing import Any

import numpy as np

from clfmetrics import choose_threshold, datasets, recall

TUMOURS = datasets.tumours()
Y_TRUE, Y_SCORE = TUMOURS.y_true, TUMOURS.y_score["size"]


def scores_by_class(model: str) -> dict[str, list[float]]:
    return {
        "positives": sorted(TUMOURS.y_score[model][Y_TRUE == 1].tolist()),
        "negatives": sorted(TUMOURS.y_score[model][Y_TRUE == 0].tolist()),
    }


def threshold() -> dict[str, list[float]]:
    return scores_by_class("size")


def cost_valley() -> dict[str, Any]:
    prices = [0.5, 1, 2, 5, 10, 20]
    choices = [choose_threshold(Y_TRUE, Y_SCORE, cost_fp=1, cost_fn=price) for price in prices]
    return threshold() | {"prices": prices, "cheapest": [best.threshold for best in choices]}


def five_goals() -> dict[str, dict[str, float]]:
    choices = {
        "precision": choose_threshold(Y_TRUE, Y_SCORE, min_precision=0.95),
        "f1": choose_threshold(Y_TRUE, Y_SCORE, beta=1),
        "f2": choose_threshold(Y_TRUE, Y_SCORE, beta=2),
        "recall": choose_threshold(Y_TRUE, Y_SCORE, min_recall=0.95),
        "cost": choose_threshold(Y_TRUE, Y_SCORE, cost_fp=1, cost_fn=10),
    }
    return {
        goal: {
            "threshold": choice.threshold,
            "fn": int(choice.matrix.counts[1, 0]),
            "fp": int(choice.matrix.counts[0, 1]),
        }
        for goal, choice in choices.items()
    }


def promised_recall() -> dict[str, Any]:
    """Recall on one half of the tumours, at the threshold that met a floor on the other half."""
    rng, floor, recalls = np.random.default_rng(0), 0.9, []
    for _ in range(200):
        chosen_on, test = np.array_split(rng.permutation(len(Y_TRUE)), 2)
        best = choose_threshold(Y_TRUE[chosen_on], Y_SCORE[chosen_on], min_recall=floor)
        recalls.append(round(recall(Y_TRUE[test], Y_SCORE[test] >= best.threshold), 4))
    return {"floor": floor, "recalls": recalls}


def lucky_peak() -> dict[str, Any]:
    """Small samples, each with its best threshold and its places in the two lists of scores."""
    rng, samples = np.random.default_rng(0), []
    places = np.argsort(np.lexsort((Y_SCORE, Y_TRUE))) - Y_TRUE * np.sum(Y_TRUE == 0)
    for _ in range(20):
        rows = rng.permutation(len(Y_TRUE))[:50]
        samples.append(
            {
                "threshold": choose_threshold(Y_TRUE[rows], Y_SCORE[rows], beta=1).threshold,
                "positives": places[rows[Y_TRUE[rows] == 1]].tolist(),
                "negatives": places[rows[Y_TRUE[rows] == 0]].tolist(),
            }
        )
    return threshold() | {"samples": samples}
