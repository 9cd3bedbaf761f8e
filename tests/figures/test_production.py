import numpy as np
import pytest

from clfmetrics import ConfusionMatrix, choose_threshold
from docsite.widgets import measure, measure_each


def test_every_budget_gives_the_packages_counts():
    y = np.isin(np.arange(60), [0, 1, 3, 7, 14, 33])
    for shown in measure_each("daily-budget", ({"k": k} for k in range(1, 61))):
        matrix = choose_threshold(y, np.linspace(1, 0, 60), max_alarms=shown["k"]).matrix
        assert [[shown["tn"], shown["fp"]], [shown["fn"], shown["tp"]]] == matrix.counts.tolist()
        assert shown["precision"] == pytest.approx(matrix.precision())
        assert shown["recall"] == pytest.approx(matrix.recall())
        assert shown["lift"] == pytest.approx(matrix.precision() / y.mean())
        assert shown["lift"] == pytest.approx(shown["tp"] / shown["atRandom"])


def test_a_weeks_budget_is_kept_on_average_but_not_every_day():
    shown = measure("week-of-alarms")
    positives, negatives = shown["week"]["positives"], shown["week"]["negatives"]
    y = np.repeat([1, 0], [len(positives), len(negatives)])
    for cut in shown["scaled"], shown["unscaled"]:
        top = choose_threshold(y, positives + negatives, max_alarms=cut["alarms"])
        assert cut["precision"] == pytest.approx(top.matrix.precision())
    daily = shown["scaled"]["daily"]
    assert np.mean(daily) == shown["budget"] < max(daily)


def test_a_samples_budget_checks_the_same_share_of_rows():
    shown = measure("week-of-alarms")
    rows, sample = sum(map(len, shown["week"].values())), shown["sample"]
    checked = shown["scaled"]["alarms"] / rows
    assert sample["alarms"] / (sample["share"] * rows) == pytest.approx(checked)


@pytest.mark.slow
def test_the_saving_is_the_gap_between_the_bars_and_meets_all_three_verdicts():
    bills = measure_each("against-nothing", ({"price": price} for price in (50, 150, 300)))
    for shown in bills:
        assert shown["saving"] == pytest.approx(shown["nothing"] - shown["cost"])
    assert np.sign([[b["low"], b["high"]] for b in bills]).tolist() == [[1, 1], [-1, 1], [-1, -1]]


def test_putting_the_rabbits_back_is_the_packages_conversion():
    shown = measure("rabbits-left-out")
    matrix = ConfusionMatrix.binary(**{name: shown[name] for name in ("tp", "fn", "fp", "tn")})
    at_work = matrix.interval("precision", prevalence=shown["shareAtWork"])
    assert [shown["inTest"], shown["atWork"]] == pytest.approx([matrix.precision(), at_work.value])


def test_the_lowest_camera_is_not_the_one_that_is_clearly_behind():
    shown = measure("four-cameras")
    for camera in shown["cameras"]:
        misses = camera["kittens"] - camera["tp"]
        found = ConfusionMatrix.binary(tp=camera["tp"], fn=misses, fp=0, tn=1).interval("recall")
        assert [camera["low"], camera["high"]] == pytest.approx([found.low, found.high])
    cave, stream = shown["cameras"][2:]
    assert stream["recall"] < cave["recall"]
    assert cave["high"] < shown["overall"]["recall"] < stream["high"]


@pytest.mark.slow
def test_only_the_real_counts_keep_their_level_as_rabbits_are_left_out():
    runs = measure_each("weights-as-counts", ({"weight": weight} for weight in (20, 10, 5, 2, 1)))
    assert min(shown["held"]["honest"] for shown in runs) >= 90
    assert runs[0]["held"]["weighted"] < 65
    assert runs[-1]["held"]["weighted"] >= 90
