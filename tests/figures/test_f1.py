import itertools
import statistics

import pytest

from clfmetrics import ConfusionMatrix
from docsite.widgets import measure, measure_each


def matrix_of(shown):
    return ConfusionMatrix.binary(**{name: shown[name] for name in ("tp", "fn", "fp", "tn")})


def test_two_means_agree_with_the_package_and_the_challenge_can_be_met():
    pairs = itertools.product([0.01, 0.05, 0.2, 0.5, 0.9, 1], repeat=2)
    states = measure_each("two-means", ({"precision": p, "recall": r} for p, r in pairs))
    for shown in [*states, *measure("three-models").values()]:
        p, r = shown["precision"], shown["recall"]
        matrix = ConfusionMatrix.binary(tp=1, fp=1 / p - 1, fn=1 / r - 1, tn=0)
        assert [shown["mean"], shown["f1"]] == pytest.approx([statistics.mean([p, r]), matrix.f1()])
    assert any(shown["mean"] > 0.5 and shown["f1"] < 0.1 for shown in states)


def test_the_trip_takes_an_hour_at_the_harmonic_mean_of_its_speeds():
    trip = measure("hill")
    assert trip["climb"] + trip["descent"] == 60
    expected = statistics.harmonic_mean([trip["up"], trip["down"]])
    assert [trip["speed"], trip["distance"]] == pytest.approx([expected, expected])


def test_f1_from_counts():
    for shown in [measure("hits-twice"), *measure("unlike-mistakes").values()]:
        assert shown["f1"] == pytest.approx(matrix_of(shown).f1())


def test_misses_cost_more_than_as_many_false_alarms_on_the_same_animals():
    alarms, misses = measure("unlike-mistakes").values()
    assert (matrix_of(alarms).counts.sum(axis=1) == matrix_of(misses).counts.sum(axis=1)).all()
    assert alarms["fp"] == misses["fn"]
    assert misses["f1"] < alarms["f1"]


def test_beta_race():
    models = {"careful": [[990, 0], [6, 4]], "sensible": [[978, 12], [2, 8]]}
    for shown in measure_each("beta-race", ({"beta": beta} for beta in (0.125, 0.5, 1, 2, 8))):
        for name, counts in models.items():
            assert shown[name] == pytest.approx(ConfusionMatrix(counts).fbeta(beta=shown["beta"]))


def test_each_class_and_macro():
    matrix = ConfusionMatrix([[990, 0], [9, 1]])
    expected = [*matrix.f1(average=None), matrix.f1(average="macro")]
    assert list(measure("three-f1s").values()) == pytest.approx(expected)
    for shown in measure("unseen-tn").values():
        matrix = ConfusionMatrix(shown["counts"])
        expected = [matrix.f1(), matrix.f1(average="macro")]
        assert [shown["f1"], shown["macro"]] == pytest.approx(expected)
