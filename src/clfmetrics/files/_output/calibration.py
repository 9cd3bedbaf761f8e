"""Whether a model's scores are probabilities, and where they are clearly not true to their word."""

import math
from typing import NamedTuple

import numpy as np

from clfmetrics._inputs.arrays import Array, Floats
from clfmetrics.files._roles.models import FEW_ROWS, Model
from clfmetrics.files._roles.names import is_logit, kinds, words

ROUNDED_SUM = 0.05  # how far from 1 a row of rounded probabilities may add up
# A gap counts if the log of its likelihood ratio is this large. The bar is high, as the range of
# scores is picked for its gap; tests/benchmarks/miscalibration.py counts the false alarms.
EVIDENCE = 7.5
# It matters if it is this wide, or if the odds are off by this factor, which suits a rare class,
WIDE_GAP, ODDS = 0.05, 1.5
# and if the positives that it adds or loses come to this share of the smaller class.
LEAST_SHARE = 0.05
MOST_EDGES = 5000  # scores at which a range may begin


class Gap(NamedTuple):
    """The rows with scores from `low` to `high`: their mean score, and their share of positives."""

    low: float
    high: float
    mean: float
    rate: float
    rows: int


def certainty(model: Model) -> int | None:
    """What stands for certainty, 1 or 100, unless the scores are logits, ranks, labels or such."""
    if model.y_score is None or is_logit(name := model.score[0]) or "rank" in words(name):
        return None
    gaps = np.isnan(model.y_score).reshape(len(model.y_score), -1).any(axis=1)
    scores = model.y_score[~gaps] if gaps.any() else model.y_score
    if not scores.size or scores.min() < 0:
        return None
    if scores.ndim == 1:
        whole = model.whole
        if whole and "probability" not in kinds(name) and _are_ranks(scores / whole):
            return None
    else:
        totals = scores.sum(axis=1)
        fits = (
            w for w in (1, 100) if scores.max() <= w and abs(totals - w).max() <= ROUNDED_SUM * w
        )
        whole = next(fits, None)
    return whole if whole and ((scores > 0) & (scores < whole)).any() else None


def _are_ranks(scores: Floats) -> bool:
    """Whether each score, to four decimals, is the share of the rows below it."""
    slack = 1 / len(scores) + 1e-4
    if len(scores) < FEW_ROWS or abs(scores.mean() - 0.5) > slack:
        return False
    values, rows = np.unique(scores, return_counts=True)
    return bool(abs(values - (rows.cumsum() - rows / 2) / len(scores)).max() <= slack)


def clear_gap(happened: Array, probability: Floats) -> Gap | None:
    """A gap between scores and outcomes that is beyond chance and large enough to matter.

    It is that of all the rows or, failing that, of the range of scores over which the positives
    fall furthest from their expected number (as in Kuiper's statistic).
    """
    ranked, positives = np.sort(probability), np.sort(probability[happened])
    edges = np.append(np.unique(ranked[:: len(ranked) // MOST_EDGES + 1]), np.inf)
    ends, found = ranked.searchsorted(edges), positives.searchsorted(edges)
    expected = np.append(0, np.add.reduceat(ranked, ends[:-1]).cumsum())
    surplus = found - expected
    least = LEAST_SHARE * min(len(positives), len(ranked) - len(positives))
    for i, j in (0, -1), sorted((surplus.argmin(), surplus.argmax())):
        if abs(surplus[j] - surplus[i]) > least:
            rows = int(ends[j] - ends[i])
            mean, rate = ((total[j] - total[i]) / rows for total in (expected, found))
            if _is_clear(mean, rate, rows):
                return Gap(ranked[ends[i]], ranked[ends[j] - 1], mean, rate, rows)
    return None


def _is_clear(mean: float, rate: float, rows: int) -> bool:
    """By Hoeffding's bound, which holds however rare the positives are."""
    margin = 0.5 / (rows + 1)  # a score saved as 0 or 1 may have been rounded
    mean = min(max(mean, margin), 1 - margin)
    sides = (rate, mean), (1 - rate, 1 - mean)
    evidence = rows * sum(seen * math.log(seen / said) for seen, said in sides if seen)
    smaller, larger = sorted((rate * (1 - mean), mean * (1 - rate)))
    return evidence >= EVIDENCE and (abs(rate - mean) >= WIDE_GAP or larger >= ODDS * smaller)
