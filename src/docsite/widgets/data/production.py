"""Simulated photos from the reserve, judged as the lesson's code judges them."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from clfmetrics import ConfusionMatrix, InputWarning, choose_threshold, compare

Flags = NDArray[np.bool_]

PREVALENCE = 0.02


def against_nothing() -> dict[str, Any]:
    """One threshold's saving on the test half, at several prices of a false alarm."""
    rng, miss = np.random.default_rng(0), 200
    y = rng.random(20_000) < PREVALENCE
    (y_val, y_test), (s_val, s_test) = np.split(y, 2), np.split(rng.normal(2.8 * y), 2)
    alarm = s_test >= choose_threshold(y_val, s_val, cost_fp=50, cost_fn=miss).threshold

    def bill(price: int) -> dict[str, float]:
        def cost(y: Flags, alarm: Flags) -> float:
            return float(1000 * np.mean(price * (alarm & ~y) + miss * (y & ~alarm)))

        gap = compare(cost, y_test, np.zeros_like(alarm), alarm, draws=500)
        return {"price": price, "saving": gap.difference, "low": gap.low, "high": gap.high}

    outcomes = {"tp": y_test & alarm, "fn": y_test & ~alarm, "fp": ~y_test & alarm}
    return {name: 1000 * rows.mean() for name, rows in outcomes.items()} | {
        "miss": miss,
        "bills": [bill(price) for price in (10, 50, 100, 150, 200, 250, 300)],
    }


def rabbits_left_out() -> dict[str, int]:
    return {"tp": 60, "fn": 40, "fp": 5, "tn": 240, "weight": 20}


def four_cameras() -> list[dict[str, int]]:
    """The model sees poorly through the third camera, and equally well through the others."""
    rng = np.random.default_rng(39)
    camera = rng.choice(4, 7500, p=[0.5, 0.25, 0.22, 0.03])
    y = rng.random(7500) < PREVALENCE
    alarm = rng.normal(np.where(camera == 2, 1.8, 2.8) * y) >= 2.2
    found = [alarm[y & (camera == k)] for k in range(4)]
    return [{"tp": int(hits.sum()), "fn": int(np.sum(~hits))} for hits in found]


def weights_as_counts() -> dict[str, Any]:
    """A hundred test sets, each with fewer and fewer of its rabbits, and both intervals."""
    rng, usual = np.random.default_rng(0), np.array([[4800, 100], [40, 60]])
    test_sets = rng.multinomial(usual.sum(), usual.ravel() / usual.sum(), 100).reshape(-1, 2, 2)

    def run(weight: int) -> dict[str, Any]:
        weights = np.array([[weight], [1]])
        drawn = rng.binomial(test_sets, 1 / weights)
        thinned = sorted(drawn, key=lambda m: ConfusionMatrix(m).precision())
        piles = {
            "weighted": [ConfusionMatrix(m * weights).interval("precision") for m in thinned],
            "honest": [
                ConfusionMatrix(m).interval("precision", prevalence=PREVALENCE) for m in thinned
            ],
        }
        return {"weight": weight} | {
            name: [[round(one.low, 3), round(one.high, 3)] for one in intervals]
            for name, intervals in piles.items()
        }

    with warnings.catch_warnings(action="ignore", category=InputWarning):  # of few false alarms
        runs = [run(weight) for weight in (20, 10, 5, 2, 1)]
    return {"truth": ConfusionMatrix(usual).precision(), "runs": runs}
