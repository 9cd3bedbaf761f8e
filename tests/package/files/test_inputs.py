import json
import pickle

import pytest

from clfmetrics.files import FileError, read_predictions
from tests.package.files.cases import CASES, FOLDER


def test_every_input_has_a_case():
    assert {case.file for case in CASES} == {path.name for path in FOLDER.glob("[!.]*")}


@pytest.mark.parametrize("case", [case for case in CASES if case.figures], ids=str)
def test_the_right_figures_and_a_script_that_repeats_them(case, monkeypatch, capsys):
    monkeypatch.chdir(FOLDER)
    read = read_predictions(case.file, **case.choices)
    report = read.report()
    first, *others = json.loads(report.to_json())["results"]
    first |= {"results": 1 + len(others), "entity_f1": first.get("entities", {}).get("f1")}
    assert {name: first[name] for name in case.figures} == pytest.approx(case.figures)
    assert case.says in " ".join(str(report).split())
    exec(read.to_python(), {})
    assert capsys.readouterr().out == f"{report}\n" == f"{pickle.loads(pickle.dumps(report))}\n"


@pytest.mark.parametrize("case", [case for case in CASES if not case.figures], ids=str)
def test_a_question_or_the_true_cause(case):
    with pytest.raises(FileError) as caught:
        read_predictions(FOLDER / case.file, **case.choices)
    assert case.says in str(caught.value)
