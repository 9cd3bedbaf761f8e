import numpy as np
import pytest
from scipy.stats import norm
from sklearn.metrics import f1_score, make_scorer, roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid

from clfmetrics import ConfusionMatrix, confusion_matrix, f1, fbeta, roc_auc
from docsite.widgets import measure, measure_each
from docsite.widgets.data import cross_validation as data


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.UndefinedMetricWarning")
@pytest.mark.parametrize("stratified", [False, True])
def test_the_five_folds_are_a_real_cross_validation(stratified):
    x, y = np.c_[data.five_folds()["x"]], np.array(data.five_folds()["y"])
    for shown in measure_each(
        "five-folds", ({"shuffles": n, "stratified": stratified} for n in (43, 44, 45))
    ):
        folds = np.array([one["fold"] for one in shown["animals"]])
        options = {"estimator": NearestCentroid(), "X": x, "y": y, "cv": PredefinedSplit(folds)}
        scores = cross_val_score(**options, scoring="f1")
        assert np.nan_to_num(shown["scores"]) == pytest.approx(scores)
        assert shown["mean"] == pytest.approx(scores.mean())
        assert shown["pooled"] == pytest.approx(f1(y, cross_val_predict(**options)))
        assert np.bincount(folds).tolist() == [10] * 5
        assert not stratified or np.bincount(folds, weights=y).tolist() == [2] * 5


def test_the_mean_jumps_more_than_the_pooled_value_and_less_once_stratified():
    for shuffles in (43, 83, 123):
        loose, even = (
            {name: np.std(values) for name, values in shown["past"].items()}
            for shown in measure_each(
                "five-folds", ({"shuffles": shuffles, "stratified": s} for s in (False, True))
            )
        )
        assert loose["mean"] > 2.5 * loose["pooled"]
        assert loose["mean"] > 2 * even["mean"]


def test_each_split_has_the_flaw_that_is_marked_and_not_the_one_above_it():
    photos, marked = data.four_splits(), measure("four-splits")["marked"]
    y, series = np.array(photos["y"]), np.array(photos["series"])
    shuffled, stratified, grouped, timed = photos["splits"].values()

    assert marked["KFold"] == shuffled["test"]
    assert y[shuffled["test"]].sum() == 0 < y[stratified["test"]].sum()
    tested, twin = marked["StratifiedKFold"]
    assert (tested in stratified["test"], twin in stratified["train"]) == (True, True)
    assert series[tested] == series[twin]
    assert set(series[grouped["train"]]).isdisjoint(series[grouped["test"]])
    assert min(marked["StratifiedGroupKFold"]) > max(grouped["test"])
    assert max(marked["TimeSeriesSplit"]) == max(timed["train"]) < min(timed["test"])


def test_three_folds_add_up():
    shown = measure("add-the-folds")
    *folds, total = map(ConfusionMatrix, shown["counts"])
    assert sum(folds) == total
    assert shown["scores"] == pytest.approx([fold.f1() for fold in folds])
    assert (shown["mean"], shown["pooled"]) == pytest.approx((7 / 18, 0.5))


def test_a_shift_moves_only_the_pooled_auc():
    for shown in measure_each("two-scales", ({"shift": shift} for shift in range(0, 50, 10))):
        scores = np.ravel([fold["negatives"] + fold["positives"] for fold in shown["folds"]])
        assert shown["each"] == [1, 1]
        assert shown["pooled"] == pytest.approx(roc_auc([0, 0, 0, 0, 1, 1] * 2, scores))


def test_ranks_within_like_folds_pool_to_the_mean_auc():
    rng, y = np.random.default_rng(0), np.tile([1] * 3 + [0] * 7, (4, 1))
    scores = rng.normal(y + rng.normal(size=(4, 1)))
    mean = np.mean(list(map(roc_auc_score, y, scores)))
    assert roc_auc(y.ravel(), scores.argsort().argsort().ravel()) == pytest.approx(mean)


def test_the_simulated_models_are_those_of_scikit_learn():
    x, y = np.random.default_rng(0).normal(data.APART * data.Y), data.Y
    folds = np.r_[np.repeat(range(5), data.KITTENS // 5), np.repeat(range(5), data.RABBITS // 5)]
    alarms = cross_val_predict(NearestCentroid(), np.c_[x], y, cv=PredefinedSplit(folds))
    assert np.array_equal(
        data.fold_counts(x[y == 1], x[y == 0], 5),
        [np.bincount(folds, weights=alarms * (y == label)) for label in (1, 0)],
    )
    dealt = PredefinedSplit(np.arange(len(y)) % 5)
    alarms = cross_val_predict(KNeighborsClassifier(1), np.c_[x], y, cv=dealt)
    assert data.cross_validated(data.nearest_neighbour, x, y) == pytest.approx(f1_score(y, alarms))


def test_the_true_f1_is_that_of_very_many_photos():
    y = np.repeat(data.Y, 2000)
    x = np.random.default_rng(0).normal(data.APART * y)
    assert data.true_f1(1.3) == pytest.approx(confusion_matrix(y, x >= 1.3).f1(), abs=0.005)


@pytest.mark.slow
def test_only_the_pooled_interval_holds_for_any_number_of_folds():
    settings = measure_each("fold-spread", ({"folds": folds} for folds in (2, 5, 10, 20)))
    for shown in settings:
        mean, sd = np.mean(shown["scores"]), np.std(shown["scores"], ddof=1)
        steps = np.array([-1, 0, 1])
        error = 1.96 * sd / np.sqrt(shown["folds"])
        assert shown["deviation"]["ends"] == pytest.approx(mean + sd * steps, abs=1e-3)
        assert shown["error"]["ends"] == pytest.approx(mean + error * steps, abs=1e-3)
        assert shown["repeated"]["coverage"] < 0.5 < shown["error"]["coverage"] < 0.93
        assert shown["pooled"]["coverage"] > 0.95
    assert np.all(np.diff([shown["deviation"]["coverage"] for shown in settings]) > 0)


@pytest.mark.slow
def test_with_many_features_and_few_rows_the_pooled_interval_is_too_narrow():
    rng, y, held = np.random.default_rng(0), np.tile([0, 1], 50), []
    centres = np.outer([0, 1.5], np.eye(500)[0])

    def learn(x, y):
        rabbit, kitten = x[y == 0].mean(0), x[y == 1].mean(0)
        axis = (kitten - rabbit) / np.linalg.norm(kitten - rabbit)
        return axis, axis @ (kitten + rabbit) / 2

    for _ in range(1000):
        x, alarms = rng.normal(centres[y]), np.zeros_like(y)
        for test in np.arange(len(y)) % 5 == np.c_[:5]:
            axis, cut = learn(x[~test], y[~test])
            alarms[test] = x[test] @ axis >= cut
        axis, cut = learn(x, y)
        fp, tp = norm.cdf(centres @ axis - cut)
        ci = confusion_matrix(y, alarms).interval("f1")
        held.append(ci.low <= 2 * tp / (tp + fp + 1) <= ci.high)
    assert 0.8 < np.mean(held) < 0.93


@pytest.mark.slow
@pytest.mark.parametrize("step", ["copies", "threshold"])
def test_only_a_step_inside_the_fold_keeps_its_promise(step):
    shown = measure("outside-the-fold")[step]
    assert shown["inside"] == pytest.approx(shown["fresh"], abs=0.02)
    assert shown["outside"] > shown["fresh"] + 0.05


def test_only_copying_first_leaks():
    assert measure("leak")["seen"] == [3, 0]


def test_a_metric_of_the_package_makes_a_scorer():
    x, y = np.c_[data.five_folds()["x"]], np.array(data.five_folds()["y"])
    names = np.where(y, "kitten", "rabbit")
    scorer = make_scorer(fbeta, beta=1, pos_label="kitten")
    assert cross_val_score(NearestCentroid(), x, names, scoring=scorer) == pytest.approx(
        cross_val_score(NearestCentroid(), x, y, scoring="f1")
    )
