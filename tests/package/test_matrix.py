import copy
import pickle

import numpy as np
import pandas as pd
import pytest

import clfmetrics as cm
from clfmetrics import ConfusionMatrix

MATRIX = ConfusionMatrix([[990, 0], [9, 1]], labels=["A", "B"])


def test_prints_with_named_axes():
    assert str(MATRIX).splitlines() == [
        "true \\ predicted    A  B",
        "               A  990  0",
        "               B    9  1",
    ]
    assert "40 classes" in repr(ConfusionMatrix(np.eye(40)))


@pytest.mark.parametrize(
    "matrix", [MATRIX, copy.deepcopy(MATRIX), pickle.loads(pickle.dumps(MATRIX))]
)
def test_is_an_immutable_value(matrix):
    assert {matrix} == {MATRIX}
    for view in matrix.counts, np.asarray(matrix):
        with pytest.raises(ValueError, match="read-only"):
            view[0, 0] = 1
    with pytest.raises(AttributeError):
        matrix.labels = ("B", "A")


def test_differs_by_counts_or_labels():
    assert ConfusionMatrix(MATRIX.counts) != MATRIX
    assert ConfusionMatrix(MATRIX.counts.T, labels=MATRIX.labels) != MATRIX


def test_shares_nothing_with_the_callers_array():
    counts = np.eye(2, dtype=np.int64)
    matrix = ConfusionMatrix(counts)
    counts[0, 1] = np.array(matrix)[1, 0] = 5
    assert matrix.accuracy() == 1


def test_batches_pool_their_counts():
    batches = ([1, 0], [1, 0]), ([1, 1, 1, 0], [0, 0, 0, 0])
    assert sum(cm.confusion_matrix(*batch) for batch in batches).f1() == 0.4


def test_adds_by_label_not_by_position():
    other = ConfusionMatrix([[1, 2], [3, 4]], labels=["C", "A"])
    expected = [[994, 0, 3], [9, 1, 0], [2, 0, 1]]
    assert MATRIX + other == ConfusionMatrix(expected, labels=["A", "B", "C"])
    assert (other + other).labels == ("C", "A")
    with pytest.raises(cm.InputError, match="mix text"):
        MATRIX + ConfusionMatrix([[1]])
    with pytest.raises(TypeError):
        1 + MATRIX


def test_fractional_weights_are_not_counts_even_if_their_sums_are_whole():
    halves = cm.confusion_matrix([0, 0], [0, 0], sample_weight=[0.5, 0.5])
    whole = cm.confusion_matrix([0, 0], [0, 0], sample_weight=[2.0, 2.0**32])
    assert whole.counts.dtype == np.int64
    assert whole.counts[0, 0] == 2**32 + 2
    for matrix in halves, whole + halves, pickle.loads(pickle.dumps(halves)):
        assert matrix.counts.dtype == np.float64


def test_an_empty_class_has_a_value_but_no_part_in_averages():
    matrix = cm.confusion_matrix(["a", "b"], ["a", "b"], labels=["c", "b", "a"])
    assert matrix.f1(average=None, zero_division=0).tolist() == [0, 1, 1]
    assert matrix.f1(average="macro") == 1
    assert matrix.f1(average="macro", labels=matrix.labels, zero_division=0) == 2 / 3


@pytest.mark.parametrize(
    ("counts", "labels", "message"),
    [
        ([0, 1, 1], None, "square"),
        ([[1, 2, 3], [4, 5, 6]], None, "square"),
        ([[1, -2], [3, 4]], None, "not negative"),
        ([[1, None], [3, 4]], None, "missing"),
        ([[0, 0], [0, 0]], None, "all zeros"),
        ([[1, 2], [3, 4]], ["a"], "labels names 1"),
        ([[1, 2], [3, 4]], [1, True], "each class once"),
    ],
)
def test_wrong_input(counts, labels, message):
    with pytest.raises(cm.InputError, match=message):
        ConfusionMatrix(counts, labels=labels)


def test_a_crosstab_brings_its_labels_and_must_line_up():
    y_true = pd.Series(["a", "b"])
    assert ConfusionMatrix(pd.crosstab(y_true, y_true)).labels == ("a", "b")
    with pytest.raises(cm.InputError, match="are not its columns"):
        ConfusionMatrix(pd.crosstab(y_true, pd.Series(["a", "c"])))
