import numpy as np
import pytest
from scipy import stats

import clfmetrics as cm
from clfmetrics._inference.intervals import METRICS

binary = cm.ConfusionMatrix.binary
LIVER = binary(tp=231, fn=27, fp=32, tn=54)
THREE = cm.ConfusionMatrix([[400, 60, 40], [50, 200, 30], [20, 25, 90]], labels=list("abc"))


def test_known_values():
    values = [LIVER.interval("precision", prevalence=share).value for share in (0.25, 0.01)]
    assert values == pytest.approx([0.445087, 0.023729], abs=5e-7)


@pytest.mark.parametrize("metric", METRICS)
def test_the_value_is_that_of_reweighted_rows(metric):
    options = {"beta": 2} if metric == "fbeta" else {}
    moved = cm.ConfusionMatrix(LIVER.counts * [[0.97 / 86], [0.03 / 258]])
    result = LIVER.interval(metric, prevalence=0.03, **options)
    assert result.value == pytest.approx(getattr(moved, metric)(**options), abs=1e-12)
    assert result.low < result.value < result.high


def test_the_width_comes_from_the_real_counts():
    recall, false_alarms = (
        stats.beta.rvs(hits + 0.5, misses + 0.5, size=50_000, random_state=hits)
        for hits, misses in ((231, 27), (32, 54))
    )
    expected = np.quantile(recall / (recall + 99 * false_alarms), [0.025, 0.975])
    result = LIVER.interval("precision", prevalence=0.01, draws=20_000)
    assert [result.low, result.high] == pytest.approx(expected, rel=0.01)
    assert LIVER.interval("recall", prevalence=0.01) == LIVER.interval("recall")


def test_the_prevalence_is_the_positive_classs():
    flipped = cm.ConfusionMatrix(np.flip(LIVER.counts), labels=["ill", "well"])
    for metric in "npv", "accuracy":
        expected = LIVER.interval(metric, prevalence=0.1)
        assert flipped.interval(metric, pos_label="ill", prevalence=0.1) == expected
    expected = binary(tp=90, fn=45, fp=70, tn=710).interval("f1", prevalence=0.1)
    assert THREE.interval("f1", pos_label="c", prevalence=0.1) == expected


def test_no_false_alarm_seen_is_no_promise_of_none():
    with pytest.warns(cm.InputWarning, match="rough guide"):
        result = binary(tp=90, fn=10, fp=0, tn=100).interval("precision", prevalence=0.01)
    assert (result.value, result.low < 0.3) == (1, True)


@pytest.mark.parametrize(
    ("matrix", "words"),
    [(binary(tp=5, fn=5, fp=0, tn=0), "only positives"), (binary(tp=0, fn=5, fp=0, tn=5), "never")],
)
def test_an_undefined_result_says_why(matrix, words):
    with pytest.warns(cm.UndefinedMetricWarning, match=words):
        result = matrix.interval("precision", prevalence=0.01)
    assert np.isnan([result.value, result.low, result.high]).all()


@pytest.mark.parametrize(
    ("matrix", "metric", "options", "words"),
    [
        (LIVER, "precision", {"prevalence": 5}, "between 0 and 1"),
        (LIVER, "recall", {"prevalence": 0}, "between 0 and 1"),
        (LIVER, "f1", {"prevalence": 0.1, "average": "macro"}, "one positive class"),
        (THREE, "accuracy", {"prevalence": 0.1, "pos_label": "a"}, "one positive class"),
    ],
)
def test_bad_input_names_its_cause(matrix, metric, options, words):
    with pytest.raises(cm.InputError, match=words):
        matrix.interval(metric, **options)
