"""The rows with a known truth, as arrays, split by model and by group."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

import clfmetrics as cm
from clfmetrics.files._messages import FileError
from clfmetrics.files._parse.cells import TAG
from clfmetrics.files._parse.column import Column
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.classes import UNKNOWN, natural_order
from clfmetrics.files._roles.models import Codes, Floats, Model, Scoring
from clfmetrics.files._roles.names import is_only, kinds

MAX_GROUPS = 100
MAX_MILLION_CELLS = 10  # in all the confusion matrices of a report


@dataclass(frozen=True)
class Run:
    """One model's answers on one group of rows. Classes are positions in `labels`.

    Attributes:
        sentences: For tags, the number of the sentence that each token belongs to.
        threshold: The one that was chosen for the user's goal.
    """

    model: Model
    group: str | None
    labels: list[str]
    positive: int | None
    y_true: Codes
    y_pred: Codes | None
    y_score: Floats | None
    sentences: NDArray[np.int64] | None
    threshold: float | None = None

    def rows(self, kept: NDArray[np.bool_]) -> "Run":
        """The same run on some of its rows."""
        if kept.all():
            return self
        arrays = {n: value for n, value in vars(self).items() if isinstance(value, np.ndarray)}
        some: dict[str, Any] = {name: value[kept] for name, value in arrays.items()}
        return replace(self, **some)

    @property
    def scored(self) -> NDArray[np.bool_]:
        if self.y_score is None:
            return np.zeros(len(self.y_true), bool)
        return np.asarray(~np.isnan(self.y_score).reshape(len(self.y_true), -1).any(axis=1))

    @property
    def answered(self) -> NDArray[np.bool_]:
        return self.scored if self.y_pred is None else self.y_pred != UNKNOWN

    @property
    def right(self) -> NDArray[np.bool_]:
        return np.asarray(self.y_pred == self.y_true)

    @property
    def scores(self) -> Floats:
        """`y_score`, where it is known to be there."""
        assert self.y_score is not None
        return self.y_score


def whole_runs(scoring: Scoring, models: list[Model]) -> Iterator[Run]:
    """A run for each model, on all the rows, with the classes in natural order."""
    names = scoring.classes.names.values()
    labels = natural_order(names)
    place = np.array([*map(labels.index, names), UNKNOWN], np.int16)
    positive = None if scoring.positive == UNKNOWN else int(place[scoring.positive])
    tagged = all(map(TAG.fullmatch, labels)) and any(label[0] in "OB" for label in labels)
    sentences = _sentences(scoring.table) if tagged and len(labels) > 1 else None
    y_true = place[scoring.y_true]
    for model in models:
        y_pred, y_score = None if model.y_pred is None else place[model.y_pred], model.y_score
        if y_score is not None and y_score.ndim == 2:
            y_score = y_score[:, place[:-1].argsort()]
        yield Run(model, None, labels, positive, y_true, y_pred, y_score, sentences)


def split(runs: list[Run], groups: Column | None) -> Iterator[Run]:
    """A run for each group and model, less the rows whose truth is unknown."""
    known = runs[0].y_true != UNKNOWN
    if groups is None:
        yield from (run.rows(known) for run in runs)
        return
    names = natural_order(groups.spellings)
    classes, results = len(runs[0].labels), len(names) * len(runs)
    if results * classes**2 > MAX_MILLION_CELLS * 10**6:
        raise FileError("too_many_cells", classes=classes, results=results, limit=MAX_MILLION_CELLS)
    for name in names:
        if (rows := known & (np.array(groups.spellings) == name)[groups.codes]).any():
            yield from (replace(run.rows(rows), group=name) for run in runs)


def for_goal(run: Run, goal: dict[str, Any]) -> Run:
    """Choose the threshold that meets a goal on the run's own rows."""
    if run.y_pred is not None:
        return run
    judged = run.rows(run.scored & (run.y_true != UNKNOWN))
    if len(np.unique(judged.y_true)) < 2:
        raise FileError("goal_needs_both")
    try:
        with warnings.catch_warnings(action="ignore"):
            choice = cm.choose_threshold(judged.y_true == run.positive, judged.scores, **goal)
    except cm.InputError:
        best = cm.choose_threshold(judged.y_true == run.positive, judged.scores, min_recall=1e-9)
        highest = np.floor(1000 * best.matrix.precision()) / 1000
        raise FileError("unreachable", name=run.model.name, best=float(highest)) from None
    return replace(run, threshold=choice.threshold)


def _sentences(table: ParsedTable) -> NDArray[np.int64]:
    """A sentence ends at an empty line, or where a column that numbers sentences changes."""
    ends = np.diff(table.lines) > 1
    if ends.all():  # a double-spaced file
        ends = np.diff(table.lines) > 2
    for column in (table[name] for name in table.names if "sentence" in kinds(name)):
        values = column.codes if column.cells else column.numbers
        if values is not None and "" not in column.spellings:
            ends |= np.diff(values) != 0
    return np.concatenate([[0], np.cumsum(ends, dtype=np.int64)])


def holds_groups(column: Column) -> bool:
    return 1 < len(column.labels) <= MAX_GROUPS and not column.fractional


def stacks_models(name: str, column: Column, y_true: Codes) -> bool:
    """Whether a column is called "model", or its groups go through the same cases."""
    if is_only(name, "group") or not holds_groups(column):
        return False
    if is_only(name, "model"):
        return True
    if np.ptp(np.bincount(column.codes)):
        return False
    first, second = (y_true[column.codes == code] for code in (0, 1))
    return "model" in kinds(name) or same_cases(first, second)


def same_cases(first: Codes, second: Codes) -> bool:
    """Whether two groups' true classes agree, row for row, in more than being sorted."""
    changes = np.count_nonzero(np.diff(first))
    return bool(np.array_equal(first, second) and changes > 3 * len(np.unique(first)))
