"""Simulated studies for the lesson on cross-validation.

A photo has one feature, of unit spread: around 0 for a rabbit, and around `APART` for a kitten.
"""

import functools
from collections.abc import Callable
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import model_selection as ms

from clfmetrics import ConfusionMatrix, choose_threshold, f1

Array = NDArray[Any]
Learner = Callable[[Array, Array, Array], Array]
"""Training features, their labels, and new features in; alarms out."""

APART, KITTENS, RABBITS = 2.2, 20, 180
Y = np.repeat([1, 0], [KITTENS, RABBITS])


def five_folds() -> dict[str, list[float]]:
    y = np.repeat([1, 0], [10, 40])
    x = np.random.default_rng(6).normal(APART * y)
    return {"y": y.tolist(), "x": x.round(2).tolist()}


def four_splits() -> dict[str, Any]:
    """One turn of each splitter, on six series of two photos in order of time."""
    y, series = np.repeat([0, 1] * 3, 2), np.repeat(range(6), 2)
    turns = {
        "KFold": next(ms.KFold(3, shuffle=True, random_state=52).split(y)),
        "StratifiedKFold": next(ms.StratifiedKFold(3, shuffle=True, random_state=0).split(y, y)),
        "StratifiedGroupKFold": list(ms.StratifiedGroupKFold(3).split(y, y, series))[1],
        "TimeSeriesSplit": list(ms.TimeSeriesSplit(2).split(y))[1],
    }
    splits = {
        name: {"train": train.tolist(), "test": test.tolist()}
        for name, (train, test) in turns.items()
    }
    return {"y": y.tolist(), "series": series.tolist(), "splits": splits}


def fold_counts(kittens: Array, rabbits: Array, folds: int) -> tuple[Array, Array]:
    """The hits and false alarms in each stratified fold, for any number of studies at once.

    The model cuts halfway between the means of the two classes in its training folds.
    """
    parts = [x.reshape(*x.shape[:-1], folds, -1) for x in (kittens, rabbits)]
    middles = (parts[0].mean(-1) + parts[1].mean(-1)) / 2
    cuts = (middles.sum(-1, keepdims=True) - middles) / (folds - 1)
    tp, fp = (np.sum(part >= cuts[..., None], axis=-1) for part in parts)
    return tp, fp


def true_f1(cut: float) -> float:
    """On endless photos with the same share of kittens."""
    tp, fp = KITTENS * NormalDist().cdf(APART - cut), RABBITS * NormalDist().cdf(-cut)
    return 2 * tp / (tp + fp + KITTENS)


@functools.cache
def _pooled(tp: int, fp: int) -> tuple[float, float, float]:
    ci = ConfusionMatrix.binary(tp=tp, fn=KITTENS - tp, fp=fp, tn=RABBITS - fp).interval("f1")
    return ci.low, ci.value, ci.high


def _around_the_mean(scores: Array, deviations: float) -> Array:
    reach = deviations * scores.std(axis=1, ddof=1)
    return np.asarray(scores.mean(axis=1)[:, None] + np.outer(reach, [-1, 0, 1]))


def fold_spread() -> dict[str, Any]:
    """Four kinds of error bar in one study, and how often each holds the truth in all of them."""
    rng, studies, repeats, example = np.random.default_rng(0), 1000, 10, 1
    classes = np.split(rng.normal(APART * Y, size=(studies, len(Y))), [KITTENS], axis=1)
    truth = np.array([true_f1(cut) for cut in (classes[0].mean(1) + classes[1].mean(1)) / 2])
    kittens, rabbits = (rng.permuted(np.stack([x] * repeats, axis=1), axis=2) for x in classes)
    settings = []
    for folds in (2, 5, 10, 20):
        tp, fp = fold_counts(kittens, rabbits, folds)
        scores = 2 * tp / (tp + fp + KITTENS / folds)
        once, every = scores[:, 0], scores.reshape(studies, -1)
        bars = {
            "deviation": _around_the_mean(once, 1),
            "error": _around_the_mean(once, 1.96 / np.sqrt(folds)),
            "repeated": _around_the_mean(every, 1.96 / np.sqrt(folds * repeats)),
            "pooled": np.array(list(map(_pooled, tp[:, 0].sum(1), fp[:, 0].sum(1)))),
        }
        setting = {"folds": folds, "scores": once[example].round(4).tolist()}
        for name, bar in bars.items():
            holds = (bar[:, 0] <= truth) & (truth <= bar[:, 2])
            setting[name] = {"ends": bar[example].round(4).tolist(), "coverage": holds.mean()}
        settings.append(setting)
    sizes = {"studies": studies, "photos": len(Y), "kittens": KITTENS}
    return sizes | {"truth": truth[example], "settings": settings}


def nearest_neighbour(x: Array, y: Array, new: Array) -> Array:
    order = np.argsort(x)
    borders = (x[order][1:] + x[order][:-1]) / 2
    return y[order][np.searchsorted(borders, new)]


def _oversampled(x: Array, y: Array) -> tuple[Array, Array]:
    copies = np.where(y, RABBITS // KITTENS, 1)
    return np.repeat(x, copies), np.repeat(y, copies)


def _copy_and_learn(x: Array, y: Array, new: Array) -> Array:
    return nearest_neighbour(*_oversampled(x, y), new)


def _tune_and_cut(x: Array, y: Array, new: Array) -> Array:
    return new >= choose_threshold(y, x, beta=1).threshold


def cross_validated(learn: Learner, x: Array, y: Array) -> float:
    """The pooled F1 of five folds, to which the rows are dealt in turn."""
    fold, alarms = np.arange(len(y)) % 5, np.zeros_like(y)
    for test in fold == np.arange(5)[:, None]:
        alarms[test] = learn(x[~test], y[~test], x[test])
    return float(f1(y, alarms))


def outside_the_fold() -> dict[str, Any]:
    """The mean F1 with a step outside the folds, with it inside, and on new photos."""
    rng, studies, y_new = np.random.default_rng(0), 200, np.repeat(Y, 10)
    copies: list[list[float]] = []
    threshold: list[list[float]] = []
    for x in rng.normal(APART * Y, size=(studies, len(Y))):
        new = rng.normal(APART * y_new)
        for results, learn, outside in [
            (copies, _copy_and_learn, cross_validated(nearest_neighbour, *_oversampled(x, Y))),
            (threshold, _tune_and_cut, f1(Y, _tune_and_cut(x, Y, x))),
        ]:
            results.append([outside, cross_validated(learn, x, Y), f1(y_new, learn(x, Y, new))])
    return {"studies": studies} | {
        step: dict(zip(("outside", "inside", "fresh"), np.mean(results, axis=0), strict=True))
        for step, results in {"copies": copies, "threshold": threshold}.items()
    }
