"""The label metrics agree with scikit-learn, degenerate input included."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

import clfmetrics as cm
from tests.package.label_cases import assert_close, rows, seeded, weights_for, zero_divisions

pytestmark = pytest.mark.filterwarnings(
    "ignore:::sklearn", "ignore::clfmetrics.InputWarning", "ignore::UserWarning:sklearn"
)
selections = st.none() | st.lists(st.integers(0, 5), min_size=1, max_size=4, unique=True)
averages = st.sampled_from(["macro", "micro", "weighted", None])


def assert_same_scores(y_true, y_pred, beta, **options):
    precision, recall, fbeta, _ = sk.precision_recall_fscore_support(
        y_true, y_pred, beta=beta, **options
    )
    assert_close(cm.precision(y_true, y_pred, **options), precision)
    assert_close(cm.recall(y_true, y_pred, **options), recall)
    assert_close(cm.fbeta(y_true, y_pred, beta=beta, **options), fbeta)
    assert_close(cm.f1(y_true, y_pred, **options), sk.f1_score(y_true, y_pred, **options))


def assert_same_report(y_true, y_pred, **options):
    ours = cm.classification_report(y_true, y_pred, output_dict=True, **options)
    theirs = sk.classification_report(y_true, y_pred, output_dict=True, **options)
    assert list(ours) == list(theirs)
    for key, row in theirs.items():
        assert ours[key] == pytest.approx(row, abs=1e-12, nan_ok=True)


@seeded
@given(rows(), averages, selections, zero_divisions, st.sampled_from([0, 0.5, 2]))
def test_averages(data, average, labels, zero_division, beta):
    options = {"average": average, "labels": labels, "zero_division": zero_division}
    assert_same_scores(*data[:2], beta, sample_weight=data[2], **options)


@seeded
@given(rows(classes=("ham", "spam")), st.sampled_from(["ham", "spam"]), zero_divisions)
def test_binary(data, pos_label, zero_division):
    options = {"average": "binary", "pos_label": pos_label, "zero_division": zero_division}
    assert_same_scores(*data[:2], 2, sample_weight=data[2], **options)


@seeded
@given(rows(), st.sampled_from(["macro", "weighted"]))
def test_default_average_counts_undefined_as_zero(data, average):
    options = {"average": average, "sample_weight": data[2]}
    with warnings.catch_warnings(action="ignore"):
        assert_same_scores(*data[:2], 2, **options)


@seeded
@given(rows(), zero_divisions)
def test_specificity_and_npv_are_recall_and_precision_of_the_rest(data, zero_division):
    y_true, y_pred = np.array(data[0]), np.array(data[1])
    options = {"sample_weight": data[2], "zero_division": zero_division}
    label = y_true[0]
    npv, specificity, *_ = sk.precision_recall_fscore_support(
        y_true != label, y_pred != label, average="binary", **options
    )
    assert_close(cm.specificity(y_true, y_pred, pos_label=label, **options), specificity)
    assert_close(cm.npv(y_true, y_pred, pos_label=label, **options), npv)


@seeded
@given(rows())
def test_whole_table(data):
    pair, weighted = data[:2], {"sample_weight": data[2]}
    assert_close(cm.accuracy(*pair, **weighted), sk.accuracy_score(*pair, **weighted))
    assert_close(
        cm.balanced_accuracy(*pair, **weighted), sk.balanced_accuracy_score(*pair, **weighted)
    )
    assert_close(
        cm.mcc(*pair, zero_division=0, **weighted), sk.matthews_corrcoef(*pair, **weighted)
    )
    assert_close(
        cm.cohen_kappa(*pair, zero_division=np.nan, **weighted),
        sk.cohen_kappa_score(*pair, **weighted),
    )
    order = {"labels": [4, 0, 2, 1, 3], **weighted}
    assert_close(cm.confusion_matrix(*pair, **order), sk.confusion_matrix(*pair, **order))


@seeded
@given(rows(), selections, zero_divisions)
def test_report(data, labels, zero_division):
    assert_same_report(*data[:2], labels=labels, sample_weight=data[2], zero_division=zero_division)


@st.composite
def tables(draw):
    height, width = draw(st.integers(1, 8)), draw(st.integers(2, 4))
    cells = st.lists(st.integers(0, 1), min_size=height * width, max_size=height * width)
    y_true, y_pred = (np.reshape(draw(cells), (height, width)) for _ in range(2))
    labels = st.none() | st.lists(st.integers(0, width - 1), min_size=1, unique=True)
    options = {
        "labels": labels,
        "sample_weight": weights_for(height),
        "zero_division": zero_divisions,
    }
    return y_true, y_pred, draw(st.fixed_dictionaries(options))


@seeded
@given(tables(), averages | st.just("samples"))
def test_multilabel(data, average):
    y_true, y_pred, options = data
    assert_same_scores(y_true, y_pred, 0.5, average=average, **options)
    weighted = {"sample_weight": options["sample_weight"]}
    assert_close(
        cm.accuracy(y_true, y_pred, **weighted), sk.accuracy_score(y_true, y_pred, **weighted)
    )
    if average != "weighted":  # the flipped tables have other supports
        for ours, theirs in (cm.specificity, sk.recall_score), (cm.npv, sk.precision_score):
            assert_close(
                ours(y_true, y_pred, average=average, **options),
                theirs(1 - y_true, 1 - y_pred, average=average, **options),
            )


@seeded
@given(tables())
def test_multilabel_report(data):
    assert_same_report(*data[:2], **data[2])


@pytest.mark.parametrize(
    "classes",
    [
        np.array([False, True]),
        np.array([0, 1]),
        np.arange(10, dtype=np.uint8) * 25,
        np.array([-128, 0, 127], np.int8),
        np.array([0, 3, 2**63 + 5], np.uint64),
        np.array([1, 3], np.uint64),
        np.array([-(2**62), 7, 2**62]),
        np.arange(300, dtype=np.int32) * 7 - 40,
        np.arange(4, dtype=np.float32),
        np.array(["cat", "cod", "żółw", ""]),
        np.array([f"class {i:03}" for i in range(300)]),
    ],
    ids=lambda classes: f"{len(classes)} {classes.dtype}",
)
@pytest.mark.parametrize("weighted", [False, True])
def test_every_way_of_counting_on_more_rows_than_one_chunk(classes, weighted):
    rng = np.random.default_rng(0)
    true, predicted = rng.integers(len(classes), size=(2, 270_000))
    true[true == 1] = 0
    true[-1] = 1  # a class that only the last row has
    weight = rng.integers(5, size=len(true)) if weighted else None
    expected = np.zeros((len(classes), len(classes)), np.int64)
    np.add.at(expected, (true, predicted), 1 if weight is None else weight)
    matrix = cm.confusion_matrix(
        classes[true], classes[predicted], labels=classes, sample_weight=weight
    )
    np.testing.assert_array_equal(matrix, expected)
