import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from sklearn import metrics as sk

import clfmetrics as cm

DIGITS = cm.datasets.digits()
Y, TABLE = DIGITS.y_true, DIGITS.y_score["forest"]
NAMES = np.array(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"])
BY_NAME = dict(zip(NAMES.tolist(), TABLE.T, strict=True))


@pytest.mark.parametrize("average", ["macro", "weighted", None])
@pytest.mark.parametrize("weight", [None, np.random.default_rng(0).random(len(Y))])
def test_one_against_the_rest_agrees_with_scikit_learn(average, weight):
    options = {"average": average, "sample_weight": weight}
    auc = sk.roc_auc_score(Y, TABLE, multi_class="ovr", **options)
    assert_allclose(cm.roc_auc(Y, TABLE, **options), auc, rtol=1e-12)
    ap = sk.average_precision_score(Y, TABLE, **options)
    assert_allclose(cm.average_precision(Y, TABLE, **options), ap, rtol=1e-12)


@pytest.mark.parametrize("kind", [dict, pd.DataFrame, pl.DataFrame])
def test_columns_are_matched_by_name(kind):
    each = cm.roc_auc(Y, TABLE, average=None)
    table = kind({"id": np.arange(len(Y)), **BY_NAME})
    assert cm.roc_auc(NAMES[Y], table) == pytest.approx(each.mean())
    assert cm.roc_auc(NAMES[Y], table, pos_label="eight") == each[8]
    chosen = cm.roc_auc(NAMES[Y], table, labels=["nine", "one"], average=None)
    assert chosen.tolist() == [each[9], each[1]]
    numbered = kind({str(digit): TABLE[:, digit] for digit in reversed(range(10))})
    assert cm.roc_auc(Y, numbered) == each.mean()


@pytest.mark.parametrize("kind", [np.array, pd.DataFrame])
def test_columns_are_matched_by_labels(kind):
    assert cm.roc_auc(NAMES[Y], kind(TABLE), labels=NAMES) == cm.roc_auc(Y, TABLE)


def test_one_column_scores_one_class_against_the_rest():
    assert cm.roc_auc(Y, TABLE[:, 8], pos_label=8) == cm.roc_auc(Y == 8, TABLE[:, 8])


def test_an_absent_class_leaves_only_the_weighted_average_defined():
    rows = Y != 3
    with pytest.warns(cm.UndefinedMetricWarning, match="class 3"):
        macro, weighted = (
            cm.roc_auc(Y[rows], TABLE[rows], labels=range(10), average=average)
            for average in ("macro", "weighted")
        )
    assert np.isnan(macro)
    without = cm.roc_auc(Y[rows], np.delete(TABLE[rows], 3, axis=1), average="weighted")
    assert weighted == pytest.approx(without)


@pytest.mark.parametrize(
    ("y_true", "y_score", "options", "message"),
    [
        (NAMES[Y], TABLE, {}, "Which column.*labels="),
        (Y, TABLE[:, :9], {}, "9 columns for 10 classes"),
        (NAMES[Y], {"one": TABLE[:, 1]}, {}, "no column for class 'eight'"),
        (Y, TABLE, {"labels": NAMES}, "mix text"),
        (Y, TABLE, {"average": "micro"}, "average must be one of"),
        (Y, TABLE[:, 1], {"labels": [1]}, "use pos_label"),
        (Y[1:], TABLE, {}, "1,796 rows"),
    ],
)
def test_a_doubtful_table_is_refused(y_true, y_score, options, message):
    with pytest.raises(cm.InputError, match=message):
        cm.average_precision(y_true, y_score, **options)
