"""Inputs and lists of metrics that the tests of the label metrics share."""

from functools import partial

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

import clfmetrics as cm

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)

PER_CLASS = {
    "precision": {},
    "recall": {},
    "specificity": {},
    "npv": {},
    "f1": {},
    "fbeta": {"beta": 2},
}
# Every metric in every form, as (name, options).
EVERY_METRIC = [
    *(
        (name, {**options, "average": average, "zero_division": np.nan})
        for name, options in PER_CLASS.items()
        for average in ("macro", "micro", "weighted")
    ),
    ("accuracy", {}),
    ("balanced_accuracy", {}),
    ("mcc", {"zero_division": np.nan}),
    ("cohen_kappa", {"zero_division": np.nan}),
]

assert_close = partial(np.testing.assert_allclose, rtol=0, atol=1e-12)
zero_divisions = st.sampled_from([0, 1, np.nan])


def every_metric(y_true, y_pred, sample_weight=None):
    return [
        getattr(cm, name)(y_true, y_pred, sample_weight=sample_weight, **options)
        for name, options in EVERY_METRIC
    ]


def every_method(matrix):
    return [getattr(matrix, name)(**options) for name, options in EVERY_METRIC]


def weights_for(size):
    weight = st.sampled_from([0, 0.1, 0.25, 0.7, 1, 3, 12.5])
    return st.none() | st.lists(weight, min_size=size, max_size=size).filter(any)


@st.composite
def rows(draw, classes=(0, 1, 2, 3, 4)):
    """Truth, predictions and weights: so few that absent classes and 0/0 are common."""
    size = draw(st.integers(1, 25))
    label = st.sampled_from(classes[: draw(st.integers(1, len(classes)))])
    column = st.lists(label, min_size=size, max_size=size)
    return draw(column), draw(column), draw(weights_for(size))
