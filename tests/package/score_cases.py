"""Published examples and generated inputs for the tests of scores."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

TEN = [0, 0, 1, 0, 0, 1, 0, 0, 1, 1], [0.01, 0.12, 0.89, 0.99, 0.05, 0.76, 0.14, 0.87, 0.44, 0.32]
EIGHT = [0, 0, 0, 0, 0, 1, 1, 1], [0.1, 0.4, 0.35, 0.7, 0.2, 0.3, 0.6, 0.8]
FAWCETT = (
    [1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0],
    np.r_[900, 800, 700, 600, 550:500:-10, 505, 400:320:-10, 300, 100] / 1000,
)
# Hanley and McNeil's ratings from 1 to 5, as counts and as rows.
RATINGS = [0] * 5 + [1] * 5, [1, 2, 3, 4, 5] * 2
RATING_COUNTS = [33, 6, 6, 11, 2, 3, 2, 2, 11, 33]
HANLEY = tuple(np.repeat(column, RATING_COUNTS) for column in RATINGS)


@st.composite
def scored_rows(draw, weights=("none", "counts", "fractions")):
    """Truth with both classes, scores with or without ties in any precision, and weights."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    y_true = np.r_[0, 1, 0, 1, rng.random(draw(st.integers(0, 60))) < draw(st.floats(0, 1))]
    y_score = 5 + rng.normal(size=len(y_true)) + y_true * draw(st.integers(-1, 3))
    y_score = y_score.round(draw(st.sampled_from([0, 1, 12]))) * draw(st.sampled_from([1, -0.01]))
    counts = np.r_[1, 2, 3, 1, rng.integers(0, 4, len(y_true) - 4)]
    weight = {
        "none": None,
        "counts": counts,
        "fractions": counts * rng.uniform(0.1, 1, len(counts)),
    }
    dtype = draw(st.sampled_from([np.float64, np.float32, np.float16]))
    return y_true, y_score.astype(dtype), weight[draw(st.sampled_from(weights))]


def delong_covariance(y_true, *scores):
    """The AUCs and their covariance matrix, from a table of every positive-negative pair."""
    positive = np.asarray(y_true) == 1
    gaps = [np.subtract.outer(s[positive], s[~positive], dtype=float) for s in scores]
    wins = (np.sign(gaps) + 1) / 2
    by_positive, by_negative = np.cov(wins.mean(axis=2)), np.cov(wins.mean(axis=1))
    return wins.mean(axis=(1, 2)), by_positive / positive.sum() + by_negative / (~positive).sum()


@st.composite
def probable_rows(draw, weights=("none", "counts", "fractions")):
    """The same rows, with scores strictly between 0 and 1."""
    y_true, y_score, weight = draw(scored_rows(weights))
    return y_true, (abs(y_score) / 20 + 0.01).astype(y_score.dtype), weight
