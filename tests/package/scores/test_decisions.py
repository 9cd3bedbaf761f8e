import numpy as np
import pytest

import clfmetrics as cm


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize("threshold", [0.7, np.float64(0.7)])
def test_a_score_at_the_threshold_is_positive_in_its_own_precision(dtype, threshold):
    scores = np.array([np.nextafter(dtype(0.7), dtype(0)), 0.7], dtype)
    assert cm.apply_threshold(scores, threshold).tolist() == [0, 1]


def test_logits_ratings_names_and_tables():
    assert cm.apply_threshold([20.0, 30.0], 25).tolist() == [0, 1]
    assert cm.apply_threshold([2, 3], 2.5, labels=("no", "yes")).tolist() == ["no", "yes"]
    assert cm.apply_threshold([[0.1, 0.9], [0.5, 0.2]], 0.5).tolist() == [[0, 1], [1, 0]]
    assert cm.apply_threshold([[0.1], [0.9]], np.inf).tolist() == [0, 0]


@pytest.mark.parametrize(
    ("scores", "threshold", "labels", "message"),
    [
        ([0.1, np.nan], 0.5, (0, 1), "missing"),
        ([0.1, None], 0.5, (0, 1), "missing"),
        (["0.1"], 0.5, (0, 1), "must hold numbers"),
        ([], 0.5, (0, 1), "empty"),
        ([0.1], np.nan, (0, 1), "threshold must be a number"),
        ([0.1], 0.5, (0, 1, 2), "must be a pair"),
    ],
)
def test_wrong_input(scores, threshold, labels, message):
    with pytest.raises(cm.InputError, match=message):
        cm.apply_threshold(scores, threshold, labels=labels)
