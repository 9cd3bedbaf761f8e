import json
import pickle

import numpy as np
import pytest
from bs4 import BeautifulSoup

import clfmetrics as cm

KITTENS = cm.ConfusionMatrix([[990, 0], [10, 0]], labels=["A", "B"])


@pytest.mark.filterwarnings("error")
def test_text_has_a_dash_and_a_footnote_in_place_of_a_warning():
    report = KITTENS.report(digits=3)
    assert report == repr(report)
    assert report.splitlines() == [
        "              precision  recall  f1-score  support",
        "",
        "           A      0.990   1.000     0.995      990",
        "           B          –   0.000     0.000       10",
        "",
        "    accuracy                        0.990     1000",
        "   macro avg      0.495   0.500     0.497     1000",
        "weighted avg      0.980   0.990     0.985     1000",
        "",
        '– precision is undefined (0/0) for "B": never predicted.',
        "In the averages an undefined value counts as 0.",
    ]


def test_the_footnote_follows_zero_division():
    assert "–" not in KITTENS.report(zero_division=0)
    assert "leave undefined values out" in KITTENS.report(zero_division=np.nan)


def test_polish_has_no_english():
    report = KITTENS.report(labels=["B", "C"], lang="pl")
    assert "precyzja jest nieokreślona (0/0) dla „B”, „C”" in report
    assert "średnia mikro" in report
    for word in "precision", "recall", "score", "support", "avg", "undefined":
        assert word not in report + report._repr_html_()


def test_html_keeps_names_as_text_and_survives_pickling():
    report = KITTENS.report(target_names={"B": "<img src=x>"}, lang="pl")
    soup = BeautifulSoup(pickle.loads(pickle.dumps(report))._repr_html_(), "html.parser")
    assert soup.img is None
    cells = [cell.text for cell in soup.select("tbody tr")[1]]
    assert cells == ["<img src=x>", "–", "0,00", "0,00", "10"]


def test_a_line_break_in_a_name_does_not_break_the_table():
    report = KITTENS.report(target_names=["a", "b\nc"])
    assert len(report.splitlines()) == len(KITTENS.report().splitlines())


def test_the_dict_warns_since_it_has_no_footnotes():
    with pytest.warns(cm.UndefinedMetricWarning, match="Precision .* 'B'"):
        result = KITTENS.report(output_dict=True)
    assert np.isnan(result["B"]["precision"])
    assert json.loads(json.dumps(result))["macro avg"]["precision"] == 0.495


def test_target_names_that_swap_the_labels_warn():
    with pytest.warns(cm.InputWarning, match="use labels= instead"):
        KITTENS.report(target_names=["B", "A"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lang": "de"}, "lang must be one of 'en', 'pl'"),
        ({"digits": -1}, "digits must be"),
        ({"target_names": ["x"]}, "1 names for 2 classes"),
        ({"target_names": ["x", "x"]}, "must differ"),
        ({"target_names": {0: "x"}}, "No key of target_names"),
        ({"target_names": {"A": "accuracy"}, "output_dict": True}, "same key as a summary row"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(cm.InputError, match=message):
        KITTENS.report(**options)


@pytest.mark.filterwarnings("error")
def test_intervals_stand_under_their_values():
    report = cm.ConfusionMatrix.binary(tp=2, fn=1, fp=0, tn=997).report(intervals=True, lang="pl")
    lines = [line.split() for line in report.splitlines()]
    assert lines[3][1] == "0.996–1.000"  # more digits, so that the ends differ
    assert (lines[4][2], lines[5][1]) == ("0.67", "0.21–0.94")
    assert "<td>0,67<br>0,21–0,94</td>" in report._repr_html_()
    assert "orientacyjne" in report
    assert "nan" not in KITTENS.report(intervals=True)


def test_the_dict_has_the_matrixs_own_intervals():
    y_true, y_pred = np.random.default_rng(0).integers(3, size=(2, 200))
    matrix = cm.confusion_matrix(y_true, y_pred)
    result = cm.classification_report(y_true, y_pred, intervals=True, output_dict=True)
    assert result == matrix.report(intervals=True, output_dict=True)
    for ends, interval in [
        (result["2"]["recall interval"], matrix.interval("recall", pos_label=2)),
        (result["macro avg"]["f1-score interval"], matrix.interval("f1", average="macro")),
        (result["accuracy interval"], matrix.interval("accuracy")),
    ]:
        assert ends == (interval.low, interval.high)


def test_intervals_need_counts_of_rows_with_one_label():
    with pytest.raises(cm.InputError, match="fractional weights"):
        cm.classification_report([0, 0], [0, 0], sample_weight=[0.5, 0.5], intervals=True)
    with pytest.raises(cm.InputError, match="one label a row"):
        cm.classification_report([[0, 1]], [[0, 1]], intervals=True)


def test_labels_and_names_may_be_views_of_a_dict():
    names = {"A": "common", "B": "kitten"}
    by_views = KITTENS.report(labels=names.keys(), target_names=names.values())
    assert by_views == KITTENS.report(target_names=names)
