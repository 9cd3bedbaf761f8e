"""Results worked out from the definitions, and examples from the literature."""

import numpy as np
import pytest

import clfmetrics as cm
from clfmetrics import ConfusionMatrix


def about(expected, digits=6):
    return pytest.approx(expected, abs=0.5 * 10**-digits)


def test_always_the_common_class():
    matrix = ConfusionMatrix([[990, 0], [10, 0]])
    assert (matrix.accuracy(), matrix.recall(), matrix.f1()) == (0.99, 0, 0)
    with pytest.warns(cm.UndefinedMetricWarning, match="class 1: it is never predicted"):
        assert np.isnan(matrix.precision())
    with pytest.warns(cm.UndefinedMetricWarning, match="counts as 0 in the average"):
        assert matrix.precision(average="macro") == 0.495
    assert matrix.precision(average="macro", zero_division=np.nan) == 0.99
    assert matrix.f1(average="macro") == about(0.497487)


def test_one_of_ten_found():
    matrix = ConfusionMatrix([[990, 0], [9, 1]], labels=["A", "B"])
    assert matrix.accuracy() == 0.991
    assert matrix.precision(average=None) == about([0.990991, 1])
    assert matrix.recall(average=None) == about([1, 0.1])
    assert matrix.f1(pos_label="A") == about(0.995475)
    assert matrix.f1(pos_label="B") == about(0.181818)
    assert matrix.f1(average="macro") == about(0.588647)
    assert matrix.mcc() == about(0.314800)


def test_ten_scores():
    y_true = [0, 0, 1, 0, 0, 1, 0, 0, 1, 1]
    y_pred = cm.apply_threshold([0.01, 0.12, 0.89, 0.99, 0.05, 0.76, 0.14, 0.87, 0.44, 0.32], 0.5)
    assert cm.confusion_matrix(y_true, y_pred) == ConfusionMatrix([[4, 2], [2, 2]])
    assert cm.accuracy(y_true, y_pred) == 0.6
    assert {metric(y_true, y_pred) for metric in (cm.precision, cm.recall, cm.f1)} == {0.5}


def test_finleys_tornado_forecasts():
    matrix = ConfusionMatrix.binary(tp=28, fn=23, fp=72, tn=2680)
    assert (matrix.accuracy(), matrix.f1()) == about((0.96611, 0.37086), 5)
    assert ConfusionMatrix.binary(tp=0, fn=51, fp=0, tn=2752).accuracy() == about(0.98181, 5)


def test_altman_and_blands_liver_scans():
    matrix = ConfusionMatrix.binary(tp=231, fn=27, fp=32, tn=54)
    assert (matrix.recall(), matrix.specificity()) == about((0.895349, 0.627907))
    assert (matrix.precision(), matrix.npv()) == about((0.878327, 0.666667))


def test_chicco_and_jurmans_high_f1_at_chance():
    matrix = ConfusionMatrix.binary(tp=90, fn=1, fp=9, tn=0)
    assert (matrix.accuracy(), matrix.f1(), matrix.mcc()) == about((0.90, 0.95, -0.03), 2)


@pytest.mark.parametrize(
    ("counts", "mean_of_f1", "f1_of_means"),
    [([[5, 5], [10, 10]], 0.485714, 0.5), ([[1, 9], [1, 19]], 0.479167, 0.555288)],
)
def test_opitz_and_bursts_two_macro_f1s(counts, mean_of_f1, f1_of_means):
    matrix = ConfusionMatrix(counts)
    precision, recall = matrix.precision(average="macro"), matrix.recall(average="macro")
    assert matrix.f1(average="macro") == about(mean_of_f1)
    assert 2 * precision * recall / (precision + recall) == about(f1_of_means)


def test_fbeta_runs_from_precision_to_recall():
    matrix = ConfusionMatrix.binary(tp=6, fn=4, fp=2, tn=8)
    assert [matrix.fbeta(beta=beta) for beta in (0, 1, 2, np.inf)] == [0.75, 2 / 3, 0.625, 0.6]


@pytest.mark.parametrize("scale", [10_000, 10**12, 1e-100, 1e100])
def test_mcc_and_kappa_do_not_overflow(scale):
    matrix = ConfusionMatrix.binary(tp=9 * scale, fn=scale, fp=scale, tn=9 * scale)
    assert (matrix.mcc(), matrix.cohen_kappa()) == about((0.8, 0.8), 12)
