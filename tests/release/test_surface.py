"""Programs written against a release keep working: names, signatures, flags and the JSON's keys."""

import re

import pytest

import clfmetrics
from tests.release import record

PROMISED = set(record.PROMISED.read_text("utf-8").splitlines())


def broken():
    """The promises that are gone, and new arguments that a released call would lack."""
    now = record.surface()
    required = (re.fullmatch(r"(\S+)\(\w+\) .*", line) for line in now - PROMISED)
    return sorted((PROMISED - now) | {new[0] for new in required if new and new[1] in PROMISED})


def test_every_promise_is_kept():
    assert broken() == []


@pytest.mark.parametrize(
    ("accuracy", "faults"),
    [
        (lambda y_true, y_pred, *, sample_weight=None, more=1: 0, []),
        (lambda y_true, y_pred, *, sample_weight=None, more: 0, ["(more) by name"]),
        (lambda y_true, y_pred, *, sample_weight=1: 0, ["(sample_weight=None) by name"]),
        (lambda y_true, y_pred: 0, ["(sample_weight=None) by name"]),
        (
            lambda y_pred, y_true, *, sample_weight=None: 0,
            ["(y_pred) 1", "(y_pred) 2", "(y_true) 1", "(y_true) 2"],
        ),
    ],
)
def test_an_addition_passes_and_a_change_does_not(monkeypatch, accuracy, faults):
    monkeypatch.setattr(clfmetrics, "accuracy", accuracy)
    assert broken() == [f"clfmetrics.accuracy{fault}" for fault in faults]
