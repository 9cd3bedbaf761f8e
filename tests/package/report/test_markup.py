import json
import pickle

import pandas as pd
import pytest
from markdown_it import MarkdownIt

from clfmetrics import ConfusionMatrix
from docsite.markup import parse

COUNTS = [[12, 2], [4, 6]]
NAMES = ["a|b", "<b>*x*</b>", "[x](y) `z`", r"50% & $1_{\a}$ ~^#", "&amp; --", "http://a.b"]


def test_markdown_has_intervals_and_the_decimal_mark_of_its_language():
    report = ConfusionMatrix(COUNTS).report(intervals=True, lang="pl").to_markdown()
    page = parse(MarkdownIt("js-default").render(report))
    rows = [[cell.get_text() for cell in row.select("th, td")] for row in page.select("tr")]
    assert rows[0] == ["", "precyzja", "czułość", "miara F1", "liczność"]
    assert rows[3] == ["1", "0,75", "0,60", "0,67", "10"]
    assert rows[4][:3] == ["", "0,41–0,93", "0,31–0,83"]
    assert "95%" in page.select_one("table + p").get_text()


@pytest.mark.parametrize("name", NAMES)
def test_a_class_name_stays_text_in_markdown(name):
    report = ConfusionMatrix([[3, 0], [1, 0]], labels=["a", name]).report().to_markdown()
    page = parse(MarkdownIt("js-default", {"html": True}).render(report))
    assert page.select("tbody tr")[1].td.get_text() == name
    assert f'"{name}"' in page.select_one("table + p").get_text()


def test_latex_is_a_booktabs_table_whose_names_stay_text():
    report = ConfusionMatrix(COUNTS, labels=[r"5% & $a_1\b", "[x]--<y>"]).report().to_latex()
    assert report.splitlines()[:7] == [
        r"\begin{tabular}{lrrrr}",
        r"\toprule",
        r" & precision & recall & f1-score & support \\",
        r"\midrule",
        r"5\% \& \$a\_1\textbackslash{}b & 0.75 & 0.86 & 0.80 & 14 \\",
        r"{[}x{]}-{}-\textless{}y\textgreater{} & 0.75 & 0.60 & 0.67 & 10 \\",
        r"\midrule",
    ]
    assert report.endswith("\\bottomrule\n\\end{tabular}")


def test_the_dictionary_with_intervals_goes_into_pandas_and_stays_plain_data():
    matrix = ConfusionMatrix(COUNTS)
    report = matrix.report(intervals=True, output_dict=True)
    recall, accuracy = ((i.low, i.high) for i in map(matrix.interval, ("recall", "accuracy")))
    table = pd.DataFrame(report).T
    assert table.loc["1", "recall interval"] == recall
    assert table.loc["accuracy interval", "f1-score"] == report["accuracy interval"] == accuracy
    assert json.loads(json.dumps(report))["accuracy interval"] == [*accuracy]
    assert b"clfmetrics" not in pickle.dumps(report)
