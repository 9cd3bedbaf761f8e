import io
import shutil
import subprocess

import numpy as np
import openpyxl
import pytest

from clfmetrics import ConfusionMatrix
from docsite.page import LANGUAGES
from docsite.publish import spreadsheet
from tests import programs

pytestmark = pytest.mark.filterwarnings("ignore::clfmetrics.UndefinedMetricWarning")

PER_CLASS = ["precision", "recall", "specificity", "npv", "f1", "fbeta"]
CASES = {
    "ordinary": ([[2680, 72], [23, 28]], np.random.default_rng(0).integers(0, 50, (10, 10))),
    "never predicted": ([[990, 0], [10, 0]], [[5, 0, 1], [3, 0, 2], [0, 0, 7]]),
    "never true, and a gap": ([[7, 3], [0, 0]], [[4, 0, 1], [0, 0, 0], [0, 0, 0]]),
}


def workbook(lang, **options):
    (content,) = spreadsheet.files(lang).values()
    return openpyxl.load_workbook(io.BytesIO(content), **options)


def assert_shows(cell, value):
    expected = spreadsheet.UNDEFINED if np.isnan(value) else pytest.approx(value, abs=1e-12)
    assert cell.value == expected, cell.coordinate


def assert_agrees_with_the_package(book, lang):
    def score(matrix, sheet, metric, **options):
        beta = {"beta": sheet["B5"].value} if metric == "fbeta" else {}
        return getattr(matrix, metric)(**beta, **options)

    def row(sheet, key):
        return next(
            row
            for row in sheet.iter_rows(min_row=11)
            if row[0].value == spreadsheet.names(lang)[key]
        )

    def counts(cells):
        return np.array([[cell.value or 0 for cell in row] for row in cells])

    binary, many = book.worksheets
    two = ConfusionMatrix(counts(binary["B8:C9"]))
    for metric in PER_CLASS:
        assert_shows(row(binary, metric)[1], score(two, binary, metric))

    table = counts(many["B8:K17"])
    used = np.flatnonzero(table.sum(axis=0) + table.sum(axis=1))
    matrix = ConfusionMatrix(table[np.ix_(used, used)])
    for column, metric in enumerate(PER_CLASS, 6):
        for index, value in zip(used, score(matrix, many, metric, average=None), strict=True):
            assert_shows(many.cell(20 + index, column + 1), value)
        for average in ("macro", "weighted", "micro"):
            assert_shows(row(many, average)[column], score(matrix, many, metric, average=average))

    for sheet, whole in [(binary, two), (many, matrix)]:
        assert not sheet["A4"].value
        assert_shows(row(sheet, "accuracy")[1], whole.accuracy())
        assert_shows(row(sheet, "mcc")[1], whole.mcc())
        assert_shows(row(sheet, "baseline")[1], whole.counts.sum(1).max() / whole.counts.sum())


def recalculated(book, folder):
    office = shutil.which("soffice")
    assert office, programs.HOW["libreoffice"]
    book.save(folder / "changed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "xlsx", "--outdir", "out"]
    subprocess.run([*command, "changed.xlsx"], cwd=folder, check=True, capture_output=True)
    return openpyxl.load_workbook(folder / "out/changed.xlsx", data_only=True)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_values_show_without_recalculation(lang):
    assert_agrees_with_the_package(workbook(lang, data_only=True), lang)


@pytest.mark.slow
@pytest.mark.parametrize(("case", "lang"), list(zip(CASES, ["pl", "en", "pl"], strict=True)))
def test_changed_inputs_recalculate_to_the_packages_values(case, lang, tmp_path):
    book = workbook(lang)
    for sheet, counts in zip(book.worksheets, CASES[case], strict=True):
        sheet["B5"] = 0.5
        for (row, column), count in np.ndenumerate(counts):
            sheet.cell(8 + row, 2 + column, int(count))
    assert_agrees_with_the_package(recalculated(book, tmp_path), lang)


@pytest.mark.slow
@pytest.mark.parametrize("pasted", [("many", -1), (2.5, "many")])
def test_a_pasted_value_that_is_no_count_is_flagged(pasted, tmp_path):
    book = workbook("en")
    for sheet, value in zip(book.worksheets, pasted, strict=True):
        sheet["B8"] = value
    shown = [sheet["A4"].value for sheet in recalculated(book, tmp_path).worksheets]
    assert shown == ["The matrix takes only whole numbers, zero or more. Please correct it."] * 2
