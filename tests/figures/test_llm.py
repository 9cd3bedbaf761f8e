import itertools
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from clfmetrics import InputError, true_rate
from docsite.checks import output
from docsite.checks.source import Source
from docsite.widgets import measure, measure_each

PAGE = Path(__file__).parents[2] / "docs/en/llm.md"


def rows_of(shown):
    counts = [shown[outcome] for outcome in ("tp", "fn", "fp", "tn")]
    return np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts)


def variables_of_the_fence_with(words):
    (fence,) = (fence for fence in Source(PAGE).fences if words in fence.code)
    return output.run_alone(fence.placed, PAGE).variables


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:The judge may be no better than chance")
def test_the_correction_is_the_packages_and_brings_back_the_truth():
    grid = itertools.product(range(0, 16, 3), range(0, 11, 2))
    *useful, coin = measure_each("judged-answers", ({"fn": fn, "fp": fp} for fn, fp in grid))
    for shown in useful:
        human, judge = rows_of(shown)
        assert shown["passed"] == pytest.approx(judge.mean())
        assert shown["corrected"] == pytest.approx(true_rate(human, judge, judge).value)
        assert shown["corrected"] == pytest.approx(human.mean())
    human, judge = rows_of(coin)
    assert np.isnan(np.array(coin["corrected"], float))
    with pytest.raises(InputError, match="no better than chance"):
        true_rate(human, judge, judge)


def test_refusing_helps_on_answered_rows_and_hurts_on_all():
    shown = measure("refused-rows")
    eager, shy = shown["eager"], shown["shy"]
    assert shy["ofAll"] < eager["ofAll"] == eager["ofAnswered"] < shy["ofAnswered"]
    assert shy["ofAnswered"] * shy["share"] == pytest.approx(shy["ofAll"])


def test_the_drawn_grades_have_the_kappas_of_scikit_learn():
    human, judge = np.indices((5, 5)).reshape(2, -1)
    for shown in measure("near-grades").values():
        for name, weights in ("plain", None), ("weighted", "quadratic"):
            kappa = cohen_kappa_score(
                human, judge, weights=weights, sample_weight=np.ravel(shown["counts"])
            )
            assert shown[name] == pytest.approx(kappa)


def test_the_reported_rate_leaves_the_band_where_the_interval_ends():
    grid = itertools.product(["sharp", "lenient", "guessing"], [50, 100, 200, 400, 800])
    for shown in measure_each("judge-line", ({"judge": j, "labels": n} for j, n in grid)):
        lower, upper = np.split(np.array(shown["band"]), 2)
        ends = [np.interp(shown["passed"], edge[:, 1], edge[:, 0]) for edge in (upper[::-1], lower)]
        assert shown["value"] == pytest.approx(0.6)
        if (shown["judge"], shown["labels"]) != ("guessing", 50):  # its line may even fall
            assert ends == pytest.approx([shown["low"], shown["high"]], abs=0.04)


def test_a_weak_judge_widens_the_interval_and_the_other_flaws_move_it():
    shown = measure("failed-corrections")
    cases = shown["cases"]
    held = {name for name, ci in cases.items() if ci["low"] <= shown["truth"] <= ci["high"]}
    assert held == {"sound", "guessing"}
    assert max(cases, key=lambda name: cases[name]["high"] - cases[name]["low"]) == "guessing"


@pytest.mark.slow
def test_each_interval_of_the_litters_has_the_standard_error_of_its_own_units():
    for shown in measure_each("answer-litters", ({"repeats": k} for k in range(1, 7))):
        good = np.array(shown["litters"])
        for name, units in ("rows", good.ravel()), ("groups", good.mean(axis=1)):
            margin = (shown[name]["high"] - shown[name]["low"]) / 2
            student = stats.t.ppf(0.975, len(units) - 1) * stats.sem(units)
            assert margin == pytest.approx(student, rel=0.1)


def test_the_old_correction_is_the_packages():
    shown = measure("wordy-rabbits")
    for prompt in shown.values():
        expected = true_rate(*rows_of(shown["a"]), rows_of(prompt)[1])
        assert prompt["corrected"] == pytest.approx(expected.value)


@pytest.mark.slow
def test_the_two_decisions_are_those_of_the_recipe():
    recipe, shown = variables_of_the_fence_with("def simulate"), measure("two-decisions")
    for name, columns in ("rate", recipe["b"]), ("lead", recipe["b"] - recipe["a"]):
        ci = recipe["bootstrap"](recipe["rate"], *columns, groups=recipe["q"])
        expected = {"value": ci.value, "low": ci.low, "high": ci.high}
        assert shown[name]["corrected"] == pytest.approx(expected, abs=1e-4)
        assert shown[name]["judged"]["value"] == pytest.approx(columns[1].mean())


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:The interval may be too narrow")
def test_the_recipes_intervals_hold_the_truth_about_as_often_as_they_promise():
    recipe, rng, held = variables_of_the_fence_with("def simulate"), np.random.default_rng(1), []
    question = np.repeat(np.arange(100), 5)
    for _ in range(200):
        good = rng.random((2, 500)) < rng.beta(1.5, 0.5, 100)[question]
        passed = rng.random((2, 500)) < np.where(good, 0.95, [[0.2], [0.6]])
        a, b = np.stack([np.where(rng.permutation(500) < 150, good, np.nan), passed], axis=1)
        for columns, truth in (b, 0.75), (b - a, 0):
            ci = recipe["bootstrap"](recipe["rate"], *columns, groups=question, draws=200)
            held.append(ci.low <= truth <= ci.high)
    assert np.mean(held) == pytest.approx(0.95, abs=0.04)
