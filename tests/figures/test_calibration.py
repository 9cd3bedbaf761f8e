import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression

from clfmetrics import brier_score, log_loss, reliability, roc_auc
from docsite.widgets import measure, measure_each
from docsite.widgets.data.calibration import _payments
from docsite.widgets.scripts import data
from tests.figures import eight_photos


def photos_of(stacks):
    y = [k < stack["kittens"] for stack in stacks for k in range(10)]
    return y, np.repeat([stack["score"] for stack in stacks], 10)


def test_bending_keeps_auc_and_only_straight_scores_have_the_lowest_brier_score():
    bends = [{"lift": k / 2, "boldness": b} for k in range(-2, 3) for b in (0.6, 1, 1.5, 2)]
    shown = measure_each("bent-scores", bends)
    for one in shown:
        photos = photos_of(one["stacks"])
        assert one["auc"] == pytest.approx(roc_auc(*photos)) == 0.75
        assert one["brier"] == pytest.approx(brier_score(*photos))
    best = min(shown, key=lambda one: one["brier"])
    assert (best["lift"], best["boldness"]) == (0, 1)
    assert reliability(*photos_of(best["stacks"])).miscalibration == pytest.approx(0)


def test_the_three_parts_are_those_of_the_first_figure():
    parts = reliability(*photos_of(measure("bent-scores")["stacks"]))
    names = "uncertainty", "discrimination", "miscalibration", "brier"
    shown = measure("brier-parts")
    example = shown.pop("example")
    assert shown == pytest.approx({name: getattr(parts, name) for name in names})
    assert example["score"] == measure("bent-scores")["score"]
    pair = brier_score([0, 1], [example["score"]] * 2)
    assert example["rabbit"] > example["kitten"]
    assert (example["rabbit"] + example["kitten"]) / 2 == pytest.approx(pair)


@pytest.mark.slow
def test_every_number_of_bins_gives_scikit_learns_curve():
    scores = data("bin-count")
    y = np.repeat([1, 0], [len(scores["positives"]), len(scores["negatives"])])
    y_prob = np.array(scores["positives"] + scores["negatives"])
    for shown in measure_each("bin-count", ({"count": count} for count in range(2, 31))):
        shares, means = calibration_curve(y, y_prob, n_bins=shown["count"])
        assert [one["share"] for one in shown["bins"]] == pytest.approx(shares)
        assert [one["score"] for one in shown["bins"]] == pytest.approx(means)
        excess = np.bincount((y_prob * shown["count"]).astype(int), y - y_prob)
        assert shown["ece"] == pytest.approx(abs(excess).sum() / len(y))


@pytest.mark.slow
def test_the_bold_model_hides_only_among_few_photos():
    shown = measure_each("chance-band", ({"photos": count} for count in (20, 200, 2000)))
    assert [one["p"]["bold"] < 0.05 for one in shown] == [False, True, True]
    assert all(one["p"]["calibrated"] > 0.05 for one in shown)


@pytest.mark.slow
def test_the_steps_are_scikit_learns_on_the_eight_photos():
    heights = IsotonicRegression().fit_transform(eight_photos.SCORES, eight_photos.TRUTH)
    steps = measure("isotonic-steps")["steps"]
    shown = [step["kittens"] / step["photos"] for step in steps for _ in range(step["photos"])]
    assert shown == pytest.approx(sorted(heights))


def test_a_kittens_penalties():
    for shown in measure("two-penalties")["marked"]:
        mirrored = [1, 0], [shown["score"], 1 - shown["score"]]
        assert shown["brier"] == pytest.approx(brier_score(*mirrored))
        assert shown["loss"] == pytest.approx(log_loss(*mirrored))


@pytest.mark.slow
def test_a_weight_lifts_the_mean_score_from_the_prevalence_and_leaves_auc():
    shown = measure_each("fraud-weight", ({"weight": 2**k} for k in range(6)))
    assert shown[0]["mean"] == pytest.approx(shown[0]["prevalence"], abs=0.005)
    assert np.all(np.diff([one["mean"] for one in shown]) > 0)
    assert len({one["auc"] for one in shown}) == 1
    assert shown[-1]["weight"] == shown[-1]["honest"]
    assert [fit["p"] < 0.05 for fit in data("fraud-weight")["fits"]] == [False] + [True] * 5


@pytest.mark.slow
def test_undoing_the_weight_gives_about_the_unweighted_models_score():
    train, *_ = _payments()
    plain = LogisticRegression().fit(*train)
    for shown in measure_each("fraud-weight", ({"weight": 2**k} for k in range(6))):
        model = LogisticRegression(class_weight={False: 1, True: shown["weight"]}).fit(*train)
        log_odds = np.log(shown["score"] / (1 - shown["score"]))
        payment = (log_odds - model.intercept_) / model.coef_
        assert shown["real"] == pytest.approx(plain.predict_proba(payment)[0, 1], abs=0.02)


@pytest.mark.slow
def test_the_mend_changes_only_what_rests_on_values():
    shown = measure("order-or-value")
    before, after = shown["before"], shown["after"]
    assert (before["auc"], before["caught"]) == (after["auc"], after["caught"])
    assert after["expected"] == pytest.approx(shown["frauds"], rel=0.1)
    assert before["expected"] == pytest.approx(10 * shown["frauds"], rel=0.1)
    assert after["cost"] < shown["price"] * shown["frauds"] < before["cost"]
