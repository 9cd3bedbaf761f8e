"""The calculator as a workbook: live formulas, stored with the package's values for them."""

import io
import math
import re
from typing import Any

import numpy as np
import xlsxwriter
from xlsxwriter.utility import xl_range_abs, xl_rowcol_to_cell

from clfmetrics import ConfusionMatrix
from docsite import words

UNDEFINED = "—"
_CLASSES = 10
_BETA = 2
_BINARY = ConfusionMatrix.binary(tp=1, fn=9, fp=0, tn=990)
_MULTICLASS = [[80, 6, 4], [10, 25, 5], [6, 2, 2]]
_COLOURS = {"tp": "#BFE7DC", "fn": "#F5D7BF", "fp": "#F9E7BF", "tn": "#CFE3F4"}
_RATIOS = {
    "precision": ("{tp}", "{tp}+{fp}"),
    "recall": ("{tp}", "{tp}+{fn}"),
    "specificity": ("{tn}", "{tn}+{fp}"),
    "npv": ("{tn}", "{tn}+{fn}"),
    "f1": ("2*{tp}", "2*{tp}+{fp}+{fn}"),
    "fbeta": ("(1+{beta}^2)*{tp}", "(1+{beta}^2)*{tp}+{beta}^2*{fn}+{fp}"),
}


def _ratio(top: str, bottom: str, **cells: str) -> str:
    return f'=IF(({bottom})=0,"{UNDEFINED}",({top})/({bottom}))'.format(**cells)


def _value(matrix: ConfusionMatrix, metric: str, **options: Any) -> Any:
    return getattr(matrix, metric)(**options, **({"beta": _BETA} if metric == "fbeta" else {}))


def names(lang: str) -> dict[str, str]:
    """Of the metrics and the averages."""
    _ = words.of(lang).gettext
    return {
        "accuracy": _("Accuracy"),
        "baseline": _("Majority baseline"),
        "precision": _("Precision"),
        "recall": _("Recall"),
        "specificity": _("Specificity"),
        "npv": "NPV",
        "f1": "F1",
        "fbeta": "Fβ",
        "mcc": "MCC",
        "macro": _("Macro average"),
        "weighted": _("Weighted average"),
        "micro": _("Micro average"),
    }


class _Sheet:
    """A worksheet with its title, its beta and the styles of its cells."""

    def __init__(self, book: Any, lang: str, tab: str, title: str, how_to: str) -> None:
        self.book, self.cells = book, book.add_worksheet(tab)
        self.words, self.names = words.of(lang), names(lang)
        _ = self.words.gettext
        self.heading = book.add_format({"bold": True, "bottom": 1, "align": "right"})
        self.name = book.add_format({"bold": True})
        self.cells.hide_gridlines(2)
        self.cells.set_landscape()
        self.cells.fit_to_pages(1, 0)
        self.cells.set_column(0, 0, 30)
        self.cells.set_column(1, _CLASSES + 1, 13)
        self.cells.write("A1", title, book.add_format({"bold": True, "size": 15}))
        dash = _("A dash is 0/0, which is undefined. In an average it counts as 0.")
        self.cells.write_column("A2", [how_to, dash])
        self.cells.write("A5", _("β (for Fβ)"), self.name)
        self.input(4, 1, _BETA)
        self.cells.data_validation("B5", {"validate": "decimal", "criteria": ">", "value": 0})

    def input(self, row: int, column: int, value: object, **style: object) -> None:
        marked = {"bg_color": "#FFF6BF", "border": 1, "font_color": "#1F3FBF", "locked": False}
        self.cells.write(row, column, value, self.book.add_format(marked | style))

    def result(
        self, row: int, column: int, formula: str, value: Any, digits: str = "0.000"
    ) -> None:
        stored = UNDEFINED if isinstance(value, float) and math.isnan(value) else value
        style = self.book.add_format({"num_format": digits, "align": "right"})
        self.cells.write_formula(row, column, formula, style, stored)

    def line(self, row: int, metric: str, formula: str, value: Any) -> None:
        self.cells.write(row, 0, self.names[metric], self.name)
        self.result(row, 1, formula, value)

    def guard(self, counts: str) -> None:
        """Validation stops typing but not pasting, so a formula watches the counts too."""
        _ = self.words.gettext
        message = _("The matrix takes only whole numbers, zero or more. Please correct it.")
        rule = {"validate": "integer", "criteria": ">=", "value": 0, "error_message": message}
        self.cells.data_validation(counts, rule)
        has_bad_number = f"OR(MIN({counts})<0,SUMPRODUCT({counts}-INT({counts}))>0)"
        is_bad = f"IF(COUNTA({counts})>COUNT({counts}),TRUE,{has_bad_number})"
        style = self.book.add_format({"bold": True, "font_color": "#A83C00"})
        self.cells.write_formula("A4", f'=IF({is_bad},"{message}","")', style, "")


def _binary(sheet: _Sheet) -> None:
    _, matrix = sheet.words.gettext, _BINARY
    classes = [sheet.words.pgettext("class", "negative"), sheet.words.pgettext("class", "positive")]
    (tn, fp), (fn, tp) = matrix.counts.tolist()
    sheet.cells.write_row("A7", [_("truth ↓   prediction →"), *classes], sheet.heading)
    sheet.cells.write_column("A8", classes, sheet.name)
    cells = {"beta": "$B$5"}
    for name, row, column, count in [
        ("tn", 7, 1, tn), ("fp", 7, 2, fp), ("fn", 8, 1, fn), ("tp", 8, 2, tp),
    ]:  # fmt: skip
        sheet.input(row, column, count, num_format=f'"{name.upper()}"* 0')
        cells[name] = xl_rowcol_to_cell(row, column, row_abs=True, col_abs=True)
    sheet.guard("B8:C9")

    total = "{tp}+{fn}+{fp}+{tn}"
    spread = "SQRT(({tp}+{fp})*({tp}+{fn})*({tn}+{fp})*({tn}+{fn}))"
    ratios = {
        "accuracy": ("{tp}+{tn}", total),
        "baseline": ("MAX({tp}+{fn},{tn}+{fp})", total),
        **_RATIOS,
        "mcc": ("{tp}*{tn}-{fp}*{fn}", spread),
    }
    for row, (metric, (top, bottom)) in enumerate(ratios.items(), 10):
        value = _baseline(matrix) if metric == "baseline" else _value(matrix, metric)
        sheet.line(row, metric, _ratio(top, bottom, **cells), value)
        sheet.cells.write_string(row, 2, f"   {_readable(top)} / {_readable(bottom)}")


def _readable(part: str) -> str:
    shown = part.format(beta="β", **{name: name.upper() for name in _COLOURS})
    is_sum = re.search(r"[-+]", re.sub(r"\(.*\)", "", shown))
    for excel, symbol in {"*": "·", "^2": "²", "SQRT": "√", ",": "; ", "-": " − "}.items():
        shown = shown.replace(excel, symbol)
    return f"({shown})" if is_sum else shown


def _baseline(matrix: ConfusionMatrix) -> float:
    return float(matrix.counts.sum(axis=1).max() / matrix.counts.sum())


def _multiclass(sheet: _Sheet) -> None:
    _, matrix = sheet.words.gettext, ConfusionMatrix(_MULTICLASS)
    used, top, table = len(_MULTICLASS), 7, 19  # the first rows of the matrix and of the results
    counts = xl_range_abs(top, 1, top + _CLASSES - 1, _CLASSES)
    sheet.cells.write(top - 1, 0, _("truth ↓   prediction →"), sheet.heading)
    sheet.guard(counts)
    sheet.cells.write_row(table - 1, 0, [_("Class"), _("Support")], sheet.heading)
    for column, (name, colour) in enumerate(_COLOURS.items(), 2):
        style = sheet.book.add_format(
            {"bold": 1, "bottom": 1, "align": "right", "bg_color": colour}
        )
        sheet.cells.write(table - 1, column, name.upper(), style)
    sheet.cells.write_row(table - 1, 6, [sheet.names[metric] for metric in _RATIOS], sheet.heading)

    tp = np.diag(matrix.counts)
    support, predicted = matrix.counts.sum(axis=1), matrix.counts.sum(axis=0)
    tallies = [support, tp, support - tp, predicted - tp, support.sum() - support - predicted + tp]
    stored = np.column_stack([*tallies, *(_value(matrix, m, average=None) for m in _RATIOS)])
    for index in range(_CLASSES):
        row, name = table + index, chr(ord("A") + index)
        sheet.input(top + index, 0, name, num_format="@", bold=True)
        for column in range(_CLASSES):
            count = _MULTICLASS[index][column] if max(index, column) < used else None
            sheet.input(top + index, column + 1, count)
        label = f'=A{top + index + 1}&""'
        sheet.cells.write_formula(top - 1, index + 1, label, sheet.heading, name)
        sheet.cells.write_formula(row, 0, label, sheet.name, name)
        # By position in the whole block, so that dragging an input cell breaks no formula.
        in_row = f"SUM(INDEX({counts},{index + 1},0))"
        in_column = f"SUM(INDEX({counts},0,{index + 1}))"
        cells = {key: f"{letter}{row + 1}" for key, letter in zip(_COLOURS, "CDEF", strict=True)}
        formulas = [
            in_row,
            f"N(INDEX({counts},{index + 1},{index + 1}))",
            f"{in_row}-{cells['tp']}",
            f"{in_column}-{cells['tp']}",
            f"SUM({counts})-SUM({cells['tp']}:{cells['fp']})",
            *(_ratio(*ratio, beta="$B$5", **cells)[1:] for ratio in _RATIOS.values()),
        ]
        for column, formula in enumerate(formulas):
            value = float(stored[index, column]) if index < used else ""
            if_used = f'=IF({in_row}+{in_column}=0,"",{formula})'
            sheet.result(row, column + 1, if_used, value, "0" if column < len(tallies) else "0.000")
    _summary(sheet, matrix, table)


def _summary(sheet: _Sheet, matrix: ConfusionMatrix, table: int) -> None:
    """SUM takes a dash for 0 where AVERAGE would skip it, so every class is in every average."""
    support, *columns = (xl_range_abs(table, c, table + _CLASSES - 1, c) for c in range(1, 12))
    tp, fn, fp, tn = columns[:4]
    sums = {name: f"SUM({column})" for name, column in zip(_COLOURS, columns, strict=False)}
    first = table + _CLASSES + 1
    for column, (metric, values) in enumerate(zip(_RATIOS, columns[4:], strict=True), 6):
        averages = {
            "macro": _ratio(f"SUM({values})", f"COUNT({support})"),
            "weighted": _ratio(f"SUMPRODUCT({values},{support})", f"SUM({support})"),
            "micro": _ratio(*_RATIOS[metric], beta="$B$5", **sums),
        }
        for row, (average, formula) in enumerate(averages.items(), first):
            sheet.cells.write(row, 0, sheet.names[average], sheet.name)
            sheet.result(row, column, formula, _value(matrix, metric, average=average))

    def products(left: list[str], right: list[str]) -> str:
        return "+".join(f"SUMPRODUCT({a},{b})" for a in left for b in right)

    covariance = f"{products([tp], [tn])}-{products([fp], [fn])}"
    spread = f"SQRT(({products([tp, fn], [tn, fp])})*({products([tp, fp], [tn, fn])}))"
    total = f"SUM({support})"
    sheet.line(first + 4, "accuracy", _ratio(sums["tp"], total), matrix.accuracy())
    sheet.line(first + 5, "baseline", _ratio(f"MAX({support})", total), _baseline(matrix))
    sheet.line(first + 6, "mcc", _ratio(covariance, spread), matrix.mcc())


def files(lang: str) -> dict[str, bytes]:
    _, output = words.of(lang).gettext, io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        title = _("Classifier metrics: two classes")
        how_to = _("Type your counts into the yellow cells. The rest follows.")
        _binary(_Sheet(book, lang, _("Two classes"), title, how_to))
        title = _("Classifier metrics: up to ten classes")
        how_to = _(
            "Type class names and counts into the yellow cells. "
            "A class whose row and column are empty is left out."
        )
        _multiclass(_Sheet(book, lang, _("Many classes"), title, how_to))
    return {f"downloads/clfmetrics-{lang}.xlsx": output.getvalue()}
