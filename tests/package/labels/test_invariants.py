"""What must not change any metric."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import clfmetrics as cm
from tests.package.label_cases import assert_close, every_method, every_metric, rows, seeded

pytestmark = pytest.mark.filterwarnings("ignore:.*no label in common")


@seeded
@given(rows(), st.randoms(use_true_random=False))
def test_row_order(data, random):
    order = random.sample(range(len(data[0])), len(data[0]))
    shuffled = (column and [column[i] for i in order] for column in data)
    assert_close(every_metric(*shuffled), every_metric(*data))


@seeded
@given(
    rows(), st.permutations(["a", "b", "10", "9", "ż"]) | st.permutations([-7, 0, 1, 900, 10**9])
)
def test_renamed_labels(data, names):
    renamed = ([names[label] for label in column] for column in data[:2])
    assert_close(every_metric(*renamed, data[2]), every_metric(*data))


@seeded
@given(rows(), st.randoms(use_true_random=False))
def test_weights_act_as_repeats_at_any_scale(data, random):
    repeats = np.array([random.randint(1, 4) for _ in data[0]])
    expected = every_metric(*(np.repeat(column, repeats) for column in data[:2]))
    assert_close(every_metric(*data[:2], repeats), expected)
    assert_close(every_metric(*data[:2], repeats / 7), expected)


@seeded
@given(st.lists(rows(), min_size=1, max_size=3))
def test_matrices_of_batches_add_up_to_the_whole(batches):
    total = sum(cm.confusion_matrix(y_true, y_pred) for y_true, y_pred, _ in batches)
    whole = (np.concatenate([batch[side] for batch in batches]) for side in (0, 1))
    assert_close(every_method(total), every_metric(*whole))


@pytest.mark.parametrize(
    "container",
    [
        tuple,
        np.array,
        pd.Series,
        pd.Categorical,
        pd.DataFrame,
        pl.Series,
        pl.DataFrame,
        lambda values: pd.Series(values).convert_dtypes(),
        lambda values: np.array(values, object),
        lambda values: [[value] for value in values],
    ],
)
@pytest.mark.parametrize("names", [(0, 1), (False, True), (2.0, 5.0), ("no", "yes")])
def test_containers_and_label_types(container, names):
    y_true, y_pred = [0, 0, 0, 1, 1, 1, 1], [0, 0, 1, 0, 0, 1, 1]
    results = every_metric(*(container([names[i] for i in y]) for y in (y_true, y_pred)))
    assert results == every_metric(y_true, y_pred)
    assert {type(result) for result in results} == {float}


def test_text_labels_stay_apart_when_there_are_enough_for_hashes_to_collide():
    rng = np.random.default_rng(0)
    names = np.array([f"{number:x}" for number in rng.integers(2**62, size=10_000)])
    y_true = np.tile(names, 3)
    assert len(cm.recall(y_true, y_true, average=None)) == len(names)
