"""Simulated judges for the lesson on language models, and what the package makes of them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clfmetrics import (
    Interval,
    bootstrap,
    cohen_kappa,
    confusion_matrix,
    true_rate,
)

TRUTH = 0.6
JUDGES = {"sharp": (0.96, 0.08), "lenient": (0.9, 0.4), "guessing": (0.7, 0.5)}
"""The shares of the good answers and of the bad ones that each judge passes."""


def ends(interval: Interval) -> dict[str, float]:
    return {name: round(getattr(interval, name), 4) for name in ("value", "low", "high")}


def verdicts(of_good: float, of_bad: float, good: float = TRUTH) -> NDArray[np.float64]:
    """A judge's confusion matrix, as shares of all the answers."""
    return np.multiply([[1 - of_bad, of_bad], [1 - of_good, of_good]], [[1 - good], [good]])


def corrected(labelled: NDArray[np.float64], passed: float, rows: int) -> dict[str, float]:
    """The true rate, from the labelled rows' matrix and the pass rate on some other rows."""
    counts = labelled.round().astype(int).ravel()
    human, judge = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    return ends(true_rate(human, judge, np.arange(rows) < round(passed * rows)))


def near_grades() -> dict[str, dict[str, Any]]:
    grades = [1, 2, 3, 4, 5]
    judges = {
        "near": grades * 3 + [2, 1, 4, 5, 4, 2, 3, 2, 3, 4],
        "far": grades * 3 + [4, 5, 1, 1, 2, 5, 4, 5, 2, 1],
    }
    return {
        name: {
            "counts": confusion_matrix(grades * 5, judge).counts.tolist(),
            "plain": cohen_kappa(grades * 5, judge),
            "weighted": cohen_kappa(grades * 5, judge, weights="quadratic"),
        }
        for name, judge in judges.items()
    }


def band(labelled: NDArray[np.float64]) -> list[list[float]]:
    """The outline of the pass rates that the labels allow, at each share of good answers."""
    (tn, fp), (fn, tp) = labelled + 0.5
    of_good, of_bad = np.random.default_rng(0).beta([[tp], [fp]], [[fn], [tn]], (2, 4000))
    good = np.linspace(0, 1, 11)
    low, high = np.quantile(np.outer(of_good, good) + np.outer(of_bad, 1 - good), [0.025, 0.975], 0)
    outline = zip([*good, *good[::-1]], [*low, *high[::-1]], strict=True)
    return [[round(x, 1), round(y, 3)] for x, y in outline]


def judge_line() -> dict[str, dict[str, Any]]:
    judges = {}
    for name, (of_good, of_bad) in JUDGES.items():
        passed, readings = verdicts(of_good, of_bad)[:, 1].sum(), []
        for labels in 50, 100, 200, 400, 800:
            labelled = 2 * labels * verdicts(of_good, of_bad, good=0.5)
            interval = corrected(labelled, passed, 5000)
            readings.append({"labels": labels, "band": band(labelled)} | interval)
        judges[name] = {"ofGood": of_good, "ofBad": of_bad, "passed": passed, "readings": readings}
    return judges


def failed_corrections() -> dict[str, Any]:
    """Each case has the labelled rows' matrix and that of the answers to be judged."""
    usual, guessing = verdicts(*JUDGES["lenient"]), verdicts(*JUDGES["guessing"])
    a_third_of_the_bad_called_good = np.array([[2 / 3, 0], [1 / 3, 1]])
    cases = {
        "sound": (usual, usual),
        "guessing": (guessing, guessing),
        "picked": (usual / usual.sum(axis=0) / 2, usual),
        "sloppy": (a_third_of_the_bad_called_good @ usual, usual),
        "tuned": (verdicts(0.95, 0.1), usual),
    }
    return {
        "truth": TRUTH,
        "cases": {
            name: corrected(1000 * labelled, judged[:, 1].sum(), 5000)
            for name, (labelled, judged) in cases.items()
        },
    }


def answer_litters() -> dict[str, Any]:
    """Thirty questions, each with its own chance of a good answer."""
    rng = np.random.default_rng(5)
    litters = (rng.random((30, 6)) < rng.beta(0.3, 0.2, (30, 1))).astype(int)
    intervals = []
    for repeats in range(1, 7):
        good, question = litters[:, :repeats].ravel(), np.repeat(np.arange(30), repeats)
        rows, groups = (
            bootstrap(lambda _, good: good.mean(), np.ones_like(good), good, groups=units)
            for units in (None, question)
        )
        intervals.append({"rows": ends(rows), "groups": ends(groups)})
    return {"litters": litters.tolist(), "intervals": intervals}


def two_decisions() -> dict[str, Any]:
    """The lesson's recipe: two equally good prompts, of which B fools the judge more often."""
    rng = np.random.default_rng(0)
    question = np.repeat(np.arange(400), 5)
    ease = rng.beta(1.5, 0.5, 400)[question]
    checked = rng.permutation(2000) < 300

    def simulate(fooled: float) -> NDArray[np.float64]:
        good = rng.random(2000) < ease
        passed = rng.random(2000) < np.where(good, 0.95, fooled)
        return np.array([np.where(checked, good, np.nan), passed])

    def both(human: NDArray[np.float64], judge: NDArray[np.float64]) -> dict[str, Any]:
        rates = {
            "judged": lambda _, judge: judge.mean(),
            "corrected": lambda human, judge: judge.mean() - np.nanmean(judge - human),
        }
        return {
            name: ends(bootstrap(rate, human, judge, groups=question))
            for name, rate in rates.items()
        }

    a, b = simulate(0.2), simulate(0.6)
    return {"bar": 0.65, "rate": both(*b), "lead": both(*(b - a))}
