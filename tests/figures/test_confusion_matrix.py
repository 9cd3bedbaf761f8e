import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

from clfmetrics import ConfusionMatrix
from docsite.widgets import measure, measure_each

NAMES = ("tn", "fp", "fn", "tp")


@pytest.mark.parametrize("positive", [0, 1])
def test_the_piles_are_counted_and_named_for_any_answers(positive):
    answers = [[0] * 24, [1] * 24, *np.random.default_rng(0).integers(2, size=(20, 24)).tolist()]
    states = [{"positive": positive}, *({"answers": a, "positive": positive} for a in answers)]
    for shown in measure_each("four-piles", states):
        pair = shown["truth"], shown["answers"]
        assert shown["counts"] == confusion_matrix(*pair).tolist()
        named = confusion_matrix(*pair, labels=[1 - positive, positive])
        assert [shown[name] for name in NAMES] == named.ravel().tolist()


def test_two_positives():
    shown = measure("two-positives")
    for label, kind in enumerate(["rabbit", "kitten"]):
        assert shown[kind]["recall"] == ConfusionMatrix(shown["counts"]).recall(pos_label=label)


def test_shares_are_those_of_scikit_learn_and_false_alarms_leave_the_kittens_row_alone():
    states = measure_each("shares", ({"fp": fp} for fp in range(15)))
    for shown in states:
        cells = {"y_true": [0, 0, 1, 1], "y_pred": [0, 1, 0, 1]}
        for key, way in {"byRow": "true", "byColumn": "pred"}.items():
            weights = [shown[name] for name in NAMES]
            expected = confusion_matrix(**cells, sample_weight=weights, normalize=way)
            assert np.array(shown[key]) == pytest.approx(expected)
    assert len({shown["byRow"][1][1] for shown in states}) == 1


def test_only_the_right_order_unpacks_to_the_kittens_in_the_data():
    shown = measure("unpacking")
    assert ConfusionMatrix.binary(**shown["right"]) == ConfusionMatrix(shown["counts"])
    assert shown["wrong"]["tp"] + shown["wrong"]["fn"] > sum(shown["counts"][1])
