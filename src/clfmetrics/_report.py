"""The table of precision, recall and F1 for each class, built from counts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any

from . import _formulas, _text
from ._averages import (
    ZeroDivision,
    check_zero_division,
    choose,
    fill,
    mean,
    undefined_labels,
    warn_undefined,
)
from ._counts import Counts
from ._errors import InputError, UndefinedMetricWarning, listing, warn
from ._inputs import column
from ._labels import Label, Labels
from ._multilabel import Indicators
from ._table import Row, Table
from ._text import Phrase

TargetNames = Iterable[str] | Mapping[Any, str]
# A Report, or a dict for output_dict=True. A union would make every caller narrow the type.
ReportOrDict = Any

_METRICS = {
    "precision": _formulas.PRECISION,
    "recall": _formulas.RECALL,
    "f1-score": _formulas.F1,
}
_SUMMARY_NAMES = {
    "accuracy": "dokładność",
    "micro avg": "średnia mikro",
    "macro avg": "średnia makro",
    "weighted avg": "średnia ważona",
    "samples avg": "średnia po próbkach",
}
_WHY_UNDEFINED = (
    Phrase(
        "precision is undefined (0/0) for {}: never predicted.",
        "precyzja jest nieokreślona (0/0) dla {}: brak takich predykcji.",
    ),
    Phrase(
        "recall is undefined (0/0) for {}: absent from the truth.",
        "czułość jest nieokreślona (0/0) dla {}: brak takich próbek.",
    ),
    Phrase(
        "F1 is undefined (0/0) for {}: absent from the truth and never predicted.",
        "miara F1 jest nieokreślona (0/0) dla {}: brak takich próbek i predykcji.",
    ),
)
_AS_ZERO = Phrase(
    "In the averages an undefined value counts as 0.",
    "W średnich wartość nieokreślona liczy się jako 0.",
)
_LEFT_OUT = Phrase(
    "The averages leave undefined values out.", "Średnie pomijają wartości nieokreślone."
)
_EMPTY_ROWS = Phrase(
    "Some rows have no true or no predicted label, which gives 0/0.",
    "Część próbek nie ma etykiet prawdziwych lub przewidzianych, co daje 0/0.",
)
_TOKENS = Phrase(
    "Counts tokens, not whole entities (see entity_report).",
    "Liczone są tokeny, a nie całe encje (zob. entity_report).",
)


class ReportBuilder:
    """Collects the rows of a report, and gives them out as a `Report` or a dict."""

    def __init__(
        self, counts: Counts, target_names: TargetNames | None, zero_division: ZeroDivision
    ) -> None:
        check_zero_division(zero_division)
        self.counts, self.zero_division = counts, zero_division
        self.names = _names(counts.labels, target_names)
        self.values = [metric.formula(counts) for metric in _METRICS.values()]
        self.summary: dict[str, Sequence[float | None]] = {}
        self.has_empty_rows = False

    def add_averages(self, *, accuracy: bool = False) -> "ReportBuilder":
        """Add the usual three rows. When every row counts once, micro is plain accuracy."""
        pooled, zero_division = self.counts.pooled(), self.zero_division
        micro = [float(fill(m.formula(pooled), zero_division)[0]) for m in _METRICS.values()]
        if accuracy:
            self.summary["accuracy"] = [None, None, micro[1]]
        else:
            self.summary["micro avg"] = micro
        for key, weights in ("macro avg", None), ("weighted avg", self.counts.support):
            self.summary[key] = [mean(values, weights, zero_division) for values in self.values]
        return self

    def add_samples_average(self, tables: Indicators) -> "ReportBuilder":
        """Add the mean over rows, for several labels a row."""
        results = [tables.samples_average(m, self.zero_division) for m in _METRICS.values()]
        self.summary["samples avg"] = [value for value, _ in results]
        self.has_empty_rows = any(undefined.size for _, undefined in results)
        return self

    def build(
        self, digits: int, output_dict: bool, lang: str, heading: Phrase | None = None
    ) -> ReportOrDict:
        """Give the report in the form that the caller asked for."""
        _text.check_lang(lang)
        if not isinstance(digits, Integral) or not 0 <= digits <= 17:
            raise InputError(f"digits must be a whole number from 0 to 17, not {digits!r}.")
        columns = (fill(values, self.zero_division).tolist() for values in self.values)
        supports = self.counts.support.tolist()
        classes = list(map(Row, self.names, zip(*columns, strict=True), supports))
        total = float(self.counts.support.sum())
        summary = [Row(key, values, total) for key, values in self.summary.items()]
        if output_dict:
            return self._as_dict([*classes, *summary])
        if lang == "pl":
            summary = [row._replace(name=_SUMMARY_NAMES[row.name]) for row in summary]
        title = heading(lang) if heading else ""
        return Table(title, classes, summary, self._footnotes(lang), digits, lang).report()

    def _as_dict(self, rows: list[Row]) -> dict[str, Any]:
        if clash := [name for name in self.names if name in self.summary]:
            raise InputError(
                f"The class {listing(clash)} has the same key as a summary row. "
                "Rename it with target_names=."
            )
        # A dict has no footnotes, so it warns instead.
        for metric, values in zip(_METRICS.values(), self.values, strict=True):
            undefined = undefined_labels(self.counts.labels, values)
            if undefined and self.zero_division == "warn":
                warn_undefined(metric, f" for class {listing(undefined)}", averaged=True)
        if self.has_empty_rows and self.zero_division == "warn":
            warn(f"{_EMPTY_ROWS.en} {_AS_ZERO.en}", UndefinedMetricWarning)
        result: dict[str, Any] = {
            row.name: {**dict(zip(_METRICS, row.values, strict=True)), "support": row.support}
            for row in rows
        }
        if "accuracy" in self.summary:
            result["accuracy"] = self.summary["accuracy"][-1]
        return result

    def _footnotes(self, lang: str) -> list[str]:
        if self.zero_division in (0, 1):
            return []
        notes = []
        for why, values in zip(_WHY_UNDEFINED, self.values, strict=True):
            if names := undefined_labels(self.names, values):
                quoted = [Phrase('"{}"', "„{}”")(lang).format(name) for name in names[:5]]
                shown = ", ".join(quoted + ["…"] * (len(names) > 5))
                notes.append(f"{_text.UNDEFINED} {why(lang).format(shown)}")
        if self.has_empty_rows:
            notes.append(_EMPTY_ROWS(lang))
        if notes:
            notes.append((_AS_ZERO if self.zero_division == "warn" else _LEFT_OUT)(lang))
        return notes


def _names(labels: Sequence[Label], target_names: TargetNames | None) -> list[str]:
    if target_names is None:
        return [str(label) for label in labels]
    if isinstance(target_names, Mapping):
        if not any(label in target_names for label in labels):
            raise InputError(
                f"No key of target_names ({listing(target_names)}) is among the labels: "
                f"{listing(labels)}."
            )
        names = [str(target_names.get(label, label)) for label in labels]
    else:
        names = [str(name) for name in column(target_names, "target_names").tolist()]
        if len(names) != len(labels):
            raise InputError(
                f"target_names has {len(names)} names for {len(labels)} classes "
                f"({listing(labels)}). Pass labels= too, or a mapping from label to name."
            )
        if names != list(labels) and set(names) == set(labels):
            warn(
                f"target_names renames the classes {listing(labels)} to {listing(names)}, so "
                "rows get one another's names. To reorder the rows, use labels= instead."
            )
    if len(set(names)) < len(names):
        raise InputError(f"target_names must differ from one another: {listing(names)}.")
    return names


def _look_like_tags(labels: Sequence[Label]) -> bool:
    tags = [str(label) for label in labels if label != "O"]
    return bool(tags) and all(re.fullmatch(r"[BIESLU]-.+", tag) for tag in tags)


def single_label_report(
    counts: Counts,
    labels: Labels | None,
    target_names: TargetNames | None,
    digits: int,
    output_dict: bool,
    zero_division: ZeroDivision,
    lang: str,
) -> ReportOrDict:
    """Report on rows that have one class each."""
    chosen = choose(counts, labels)
    builder = ReportBuilder(chosen, target_names, zero_division)
    builder.add_averages(accuracy=set(chosen.labels) >= set(counts.labels))
    heading = _TOKENS if _look_like_tags(counts.labels) else None
    return builder.build(digits, output_dict, lang, heading)
