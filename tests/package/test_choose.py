import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import clfmetrics as cm
from tests.package.score_cases import EIGHT, FAWCETT, scored_rows, seeded

# Each goal, with what it maximises; -1 stands for a floor that is missed.
GOALS = [
    ({"beta": 1}, lambda m: m.f1()),
    ({"beta": 3}, lambda m: m.fbeta(beta=3)),
    ({"min_recall": 0.7}, lambda m: m.precision() if m.recall() >= 0.7 else -1),
    ({"min_precision": 0.02}, lambda m: m.recall() if m.precision(zero_division=0) >= 0.02 else -1),
    ({"cost_fp": 2, "cost_fn": 0.5}, lambda m: -2 * m.counts[0, 1] - 0.5 * m.counts[1, 0]),
]


@pytest.mark.parametrize(("goal", "merit"), GOALS)
@seeded
@given(rows=scored_rows())
def test_no_threshold_is_better_and_the_printed_one_gives_the_counts(goal, merit, rows):
    y, s, w = rows

    def matrix_at(threshold):
        return cm.confusion_matrix(y, cm.apply_threshold(s, threshold), sample_weight=w)

    choice = cm.choose_threshold(y, s, sample_weight=w, **goal)
    best = max(merit(matrix_at(threshold)) for threshold in [*np.unique(s), np.inf])
    assert merit(choice.matrix) == pytest.approx(best, abs=1e-12)
    printed = float(repr(choice).splitlines()[0].removeprefix("threshold = "))
    assert_allclose(matrix_at(printed).counts, choice.matrix.counts, atol=1e-12)


@seeded
@given(st.data(), st.sampled_from([16, 32, 64]))
def test_neighbouring_floats_of_any_size_are_told_apart(data, width):
    dtype = np.dtype(f"float{width}")
    high = dtype.type(data.draw(st.floats(-60_000, 60_000, width=width)))
    scores = np.array([np.nextafter(high, dtype.type(-np.inf)), high])
    threshold = cm.choose_threshold([0, 1], scores, beta=1).threshold
    assert cm.apply_threshold(scores, threshold).tolist() == [0, 1]


def test_fawcetts_best_accuracy():
    choice = cm.choose_threshold(*FAWCETT, cost_fp=1, cost_fn=1)
    assert (choice.threshold, choice.matrix.accuracy()) == (0.54, 0.7)


@pytest.mark.parametrize(
    ("scores", "shortest"),
    [
        ([0.4412, 0.7634], 0.7),
        ([0.7611, 0.7634], 0.763),
        ([-0.29, -0.2134], -0.22),
        ([3e-9, 4.56e-9], 4e-9),
        ([120, 377], 300),
        (np.float32([0.6999, 0.7]), 0.7),
    ],
)
def test_the_threshold_is_the_shortest_decimal(scores, shortest):
    threshold = cm.choose_threshold([0, 1], scores, beta=1).threshold
    assert (threshold, type(threshold)) == (shortest, float)


def test_a_floor_takes_what_is_free():
    assert cm.choose_threshold([1, 1, 0], [3, 2, 1], min_recall=0.5).matrix.recall() == 1
    assert cm.choose_threshold([1, 1, 0], [3, 2, 1], min_precision=0.5).matrix.precision() == 1


def test_calling_nothing_positive_can_be_cheapest():
    assert cm.choose_threshold([0, 1], [0.9, 0.1], cost_fp=9, cost_fn=1).threshold == np.inf


def test_the_matrix_has_the_callers_labels():
    y, s = ["chory", "chory", "zdrowy", "zdrowy", "zdrowy"], [0.9, 0.6, 0.7, 0.2, 0.1]
    choice = cm.choose_threshold(y, s, beta=1, pos_label="chory")
    assert choice.matrix == cm.ConfusionMatrix([[2, 0], [1, 2]], labels=["chory", "zdrowy"])
    several = cm.choose_threshold(["a", "b", "c"], [0.9, 0.2, 0.1], beta=1, pos_label="a")
    assert several.matrix == cm.ConfusionMatrix([[2, 0], [0, 1]], labels=[False, True])


def test_an_unreachable_floor_gives_the_best_that_can_be_asked_for():
    rows = [0, 1, 1], [0.9, 0.8, 0.7]
    with pytest.raises(cm.InputError, match=r"best is 0\.666666, with a recall of 1"):
        cm.choose_threshold(*rows, min_precision=0.9)
    assert cm.choose_threshold(*rows, min_precision=0.666666).threshold == 0.7


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ({}, "exactly one goal"),
        ({"beta": 1, "min_recall": 0.5}, "exactly one goal"),
        ({"cost_fn": 1}, "cost_fp must be a number"),
        ({"cost_fp": 0, "cost_fn": 0}, "not both 0"),
        ({"cost_fp": -1, "cost_fn": 3}, "not negative"),
        ({"min_recall": 90}, "from 0 to 1"),
        ({"beta": -1}, "not be negative"),
        ({"beta": 1, "sample_weight": [1] * 5 + [0] * 3}, "no positives"),
    ],
)
def test_a_wrong_goal_is_refused(goal, message):
    with pytest.raises(cm.InputError, match=message):
        cm.choose_threshold(*EIGHT, **goal)


@seeded
@given(rows=scored_rows(), budget=st.integers(0, 70))
@pytest.mark.filterwarnings("ignore:No row is called positive")
def test_a_budget_is_filled_as_far_as_ties_allow(rows, budget):
    y, s, w = rows
    weight = np.ones(len(y)) if w is None else w
    possible = [weight[s >= threshold].sum() for threshold in [*np.unique(s), np.inf]]
    choice = cm.choose_threshold(y, s, max_alarms=budget, sample_weight=w)
    called = cm.apply_threshold(s, choice.threshold) @ weight
    assert_allclose(
        [called, choice.matrix.counts[:, 1].sum()], max(n for n in possible if n <= budget)
    )


def test_a_budget_that_cannot_be_used_says_why():
    with pytest.warns(cm.InputWarning, match="2 share the highest score"):
        assert cm.choose_threshold([0, 1, 1], [0.1, 0.9, 0.9], max_alarms=1).threshold == np.inf
    for budget in -1, 0.05:
        with pytest.raises(cm.InputError, match="a number of rows"):
            cm.choose_threshold(*EIGHT, max_alarms=budget)
    with pytest.raises(cm.InputError, match="exactly one goal"):
        cm.choose_threshold(*EIGHT, max_alarms=3, beta=1)


def test_a_choice_by_cost_carries_its_cost():
    choice = cm.choose_threshold(*EIGHT, cost_fp=2, cost_fn=5)
    assert (choice.cost, choice.matrix.counts.tolist()) == (6, [[2, 3], [0, 3]])
    assert choice == cm.ThresholdChoice(choice.threshold, choice.matrix)
    assert cm.choose_threshold(*EIGHT, beta=1).cost is None
