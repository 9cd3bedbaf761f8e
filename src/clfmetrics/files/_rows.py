"""The rows that can be judged, as arrays, split by model and by group."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clfmetrics._inputs.labels import merge
from clfmetrics.files._classes import UNKNOWN, Classes
from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._models import Model
from clfmetrics.files._names import TAG, is_only, kinds
from clfmetrics.files._table import ParsedTable

MAX_GROUPS = 100


@dataclass(frozen=True)
class Run:
    """One model's answers on one group of rows. Classes are positions in ``labels``.

    Attributes:
        sentences: For tags, the number of the sentence that each token belongs to.
    """

    model: Model
    group: str | None
    labels: list[str]
    positive: int | None
    y_true: NDArray[np.int16]
    y_pred: NDArray[np.int16] | None
    y_score: NDArray[np.float64] | None
    sentences: NDArray[np.int64] | None

    @property
    def scores(self) -> NDArray[np.float64]:
        """``y_score``, where it is known to be there."""
        assert self.y_score is not None
        return self.y_score


def natural_order(names: list[str]) -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # a and A, if both are here, are meant
        return list(map(str, merge(names, (), "the file")))


def usable_rows(
    table: ParsedTable, y_true: NDArray[np.int16], models: list[Model], notes: list[Message]
) -> NDArray[np.bool_]:
    """Mark the rows with a truth and every model's answer, and note how many others there are."""
    known: NDArray[np.bool_] = y_true != UNKNOWN
    answered = np.ones_like(known)
    for model in models:
        if model.y_pred is not None:
            answered &= model.y_pred != UNKNOWN
        if model.y_score is not None:
            answered &= ~np.isnan(model.y_score).reshape(len(known), -1).any(axis=1)
    for reason, rows in ("unknown_truth", ~known), ("unanswered", known & ~answered):
        if rows.any():
            notes.append(Message(reason, count=int(rows.sum()), line=table.lines[rows.argmax()]))
    if not (known & answered).any():
        raise FileError("no_rows_left")
    return known & answered


def split(
    table: ParsedTable,
    classes: Classes,
    y_true: NDArray[np.int16],
    models: list[Model],
    positive: int,
    usable: NDArray[np.bool_],
    by: str | None,
) -> Iterator[Run]:
    """A run for each group and model, with the classes in natural order."""
    names = list(classes.names.values())
    labels = natural_order(names)
    place = np.array([labels.index(name) for name in names], np.int16)
    sentences = _sentences(table) if len(labels) > 1 and all(map(TAG.fullmatch, labels)) else None
    for group, rows in _groups(table, by, usable):
        for model in models:
            scores = None if model.y_score is None else model.y_score[rows]
            if scores is not None and scores.ndim == 2:
                scores = scores[:, place.argsort()]
            yield Run(
                model=model,
                group=group,
                labels=labels,
                positive=None if positive == UNKNOWN else int(place[positive]),
                y_true=place[y_true[rows]],
                y_pred=None if model.y_pred is None else place[model.y_pred[rows]],
                y_score=scores,
                sentences=None if sentences is None else sentences[rows],
            )


def _groups(
    table: ParsedTable, by: str | None, usable: NDArray[np.bool_]
) -> Iterator[tuple[str | None, NDArray[np.bool_]]]:
    if by is None:
        yield None, usable
        return
    column = table[by]
    for group in natural_order(column.spellings):
        rows = usable & (np.array(column.spellings) == group)[column.codes]
        if rows.any():
            yield group, rows


def _sentences(table: ParsedTable) -> NDArray[np.int64]:
    """A sentence ends at an empty line, or where a column that numbers sentences changes."""
    ends = np.diff(table.lines) > 1
    if ends.all():  # a double-spaced file
        ends = np.diff(table.lines) > 2
    for name in table.names:
        if "sentence" in kinds(name):
            column = table[name]
            values = column.codes if column.spellings else column.numbers
            if values is not None and "" not in column.spellings:
                ends |= np.diff(values) != 0
    return np.concatenate([[0], np.cumsum(ends, dtype=np.int64)])


def holds_groups(table: ParsedTable, name: str) -> bool:
    return 1 < len(table[name].labels) <= MAX_GROUPS and not table[name].fractional


def stacks_models(table: ParsedTable, name: str, y_true: NDArray[np.int16]) -> bool:
    """Whether a column is called "model", or its groups go through the same cases."""
    column = table[name]
    if is_only(name, "group") or not holds_groups(table, name):
        return False
    if is_only(name, "model"):
        return True
    if np.ptp(np.bincount(column.codes)):
        return False
    first, second = (y_true[column.codes == code] for code in (0, 1))
    return "model" in kinds(name) or same_cases(first, second)


def same_cases(first: NDArray[np.int16], second: NDArray[np.int16]) -> bool:
    """Whether two groups' true classes agree, row for row, in more than being sorted."""
    changes = np.count_nonzero(np.diff(first))
    return bool(np.array_equal(first, second) and changes > 3 * len(np.unique(first)))
