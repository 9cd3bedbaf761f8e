"""Isotonic regression: the closest curve to the outcomes that never falls as the score rises."""

import numpy as np

from clfmetrics._inputs.arrays import Array, Floats
from clfmetrics._scores.probabilities import Forecast

_ROUNDS = 20


def in_order(forecast: Forecast) -> Forecast:
    """Sort the rows by probability, and drop those that weigh nothing.

    Among ties the positives come first. That is a fall, so ties always end up in one step.
    """
    # Floats from 0 up sort as their bits do, and the unused sign bit makes room for the outcome.
    keys = forecast.probability.view(np.uint64) << np.uint64(1)
    keys |= ~forecast.happened
    weight = forecast.weight
    if weight is None:
        keys.sort()
    else:
        order = keys.argsort()
        order = order[weight[order] > 0]
        keys, weight = keys[order], weight[order]
    happened = keys.astype(np.uint8) & 1 == 0
    keys >>= np.uint64(1)
    return Forecast(happened, keys.view(np.float64), weight)


def totals(ordered: Forecast, starts: Array) -> tuple[Floats, Floats]:
    """Count the positives, and all the rows, from each start to the next."""
    happened, _, weight = ordered
    if weight is None:
        rows = np.diff(starts, append=len(happened)).astype(np.float64)
        return np.add.reduceat(happened, starts, dtype=np.float64), rows
    positives, rows = (np.add.reduceat(w, starts, dtype=float) for w in (weight * happened, weight))
    return positives, rows


def rises(values: Array) -> Array:
    """Find the first value, and each that is higher than the one before it."""
    return np.flatnonzero(np.append(True, values[1:] > values[:-1]))


def pool(positives: Floats, rows: Floats) -> tuple[Array, Floats, Floats]:
    """Pool cells until positives / rows only rises. Give each step's first cell and two totals.

    A round pools every fall at once, which about halves the cells of real data. But one heavy cell
    can swallow a long rise at one cell a round, so what the rounds leave is pooled in one pass.
    """
    starts = np.arange(len(rows))
    for _ in range(_ROUNDS):
        kept = rises(positives / rows)
        if len(kept) == len(rows):
            return starts, positives, rows
        starts = starts[kept]
        positives, rows = np.add.reduceat(positives, kept), np.add.reduceat(rows, kept)

    steps: list[tuple[int, float, float]] = []
    for start, hits, size in zip(starts.tolist(), positives.tolist(), rows.tolist(), strict=True):
        first, pooled_hits, pooled_size = start, hits, size
        while steps and steps[-1][1] / steps[-1][2] >= pooled_hits / pooled_size:
            first, more_hits, more_size = steps.pop()
            pooled_hits, pooled_size = pooled_hits + more_hits, pooled_size + more_size
        steps.append((first, pooled_hits, pooled_size))
    starts, positives, rows = map(np.array, zip(*steps, strict=True))
    return starts, positives, rows


def fit_each(positives: Array, rows: Floats) -> Floats:
    """Give every cell its step's rate, for each row of a table of positives."""
    # Each curve is lifted above the one before it, so one pooling fits them all and joins none.
    lift = 2 * np.arange(len(positives))[:, None]
    starts, hits, sizes = pool((positives + lift * rows).ravel(), np.tile(rows, len(positives)))
    lifted = np.repeat(hits / sizes, np.diff(starts, append=positives.size))
    return lifted.reshape(positives.shape) - lift
