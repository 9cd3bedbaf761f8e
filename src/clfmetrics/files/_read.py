"""The reader's steps in order: rows, table, roles, classes, models."""

import io
import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

from clfmetrics.files import _models, _roles, _rows
from clfmetrics.files._classes import UNKNOWN, Classes
from clfmetrics.files._formats import rows_of
from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._models import Model
from clfmetrics.files._names import is_only, kinds, names_output
from clfmetrics.files._predictions import Predictions
from clfmetrics.files._table import Table

MAX_BYTES = 2 * 10**9
NARROW = 8  # with so few columns, reading them all is cheaper than risking a second pass

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def read_predictions(
    source: Source,
    *,
    true: str | None = None,
    pred: str | Sequence[str] | None = None,
    score: str | Sequence[str] | None = None,
    pos_label: object = None,
    threshold: float | None = None,
    by: str | None = None,
    name: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> Predictions:
    """What does this file say that the truth was, and what did the model answer?

    Whatever is left as None is worked out from the columns' names and values. An empty string
    for ``pred``, ``score`` or ``by`` says that there is no such column.

    Args:
        source: A path, the file's bytes, or an open file.
        true: The column of true classes.
        pred: The column of predicted classes, or one for each model.
        score: The column of scores, or one for each model, or one for each class.
        pos_label: The positive one of two classes.
        threshold: Scores from this value up are predicted positive.
        by: A column, such as a fold, whose groups are judged separately.
        name: What the report calls the file; by default the last part of its path.
        progress: Called now and then with the number of rows read so far.

    Raises:
        AmbiguityError: The file can be read in more than one way.
        FileError: It cannot be read as a classifier's predictions.
    """
    if threshold is not None and not math.isfinite(threshold):
        raise FileError("bad_threshold", text=str(threshold))
    if name is None and isinstance(source, str | os.PathLike):
        name = Path(source).name
    with _open(source) as file:
        if file.seek(0, os.SEEK_END) > MAX_BYTES:
            raise FileError("too_large", limit=MAX_BYTES // 10**9)
        file.seek(0)
        table = Table(rows_of(file), progress)
        reading = _Reading(table, true=true, pred=pred, score=score, by=by)
        return reading.finish(name or "", pos_label, threshold)


def _open(source: Source) -> IO[bytes]:
    """The source as a file that can be read more than once."""
    if isinstance(source, str | os.PathLike):
        try:
            file = Path(source).open("rb")  # noqa: SIM115
        except OSError as error:
            problem = "no_file" if isinstance(error, FileNotFoundError) else "unreadable"
            raise FileError(problem, path=os.fspath(source)) from error
        if file.seekable():
            return file
        with file:
            return _open(file)
    data = (
        source if isinstance(source, bytes | bytearray | memoryview) else source.read(MAX_BYTES + 1)
    )
    return io.BytesIO(data.encode() if isinstance(data, str) else data)


class _Reading:
    """The choices made so far about one table. Each method makes one more."""

    def __init__(self, table: Table, **roles: str | Sequence[str] | None) -> None:
        self.table = table
        self.notes: list[Message] = []
        self.given = {
            role: [_roles.find_column(table, name, role) for name in _as_list(names)]
            for role, names in roles.items()
            if names is not None
        }
        taken = [name for names in self.given.values() for name in names]
        if twice := [name for name in taken if taken.count(name) > 1]:
            raise FileError("two_roles", name=twice[0])
        if len(table.names) < 2:
            raise FileError("one_column", name=table.names[0])
        self.free = [name for name in table.names if name not in taken]
        telling = [n for n in self.free if kinds(n) - {"filler"} or len(table.names) <= NARROW]
        table.load(taken + telling)
        self.true = self._truth()
        self.pred = self._predictions()

    def _take(self, names: list[str]) -> list[str]:
        self.free = [name for name in self.free if name not in names]
        return names

    def _truth(self) -> str:
        if self.given.get("true"):
            name = self.given["true"][0]
        else:
            pred = self.given.get("pred", [])
            outputs = [*filter(names_output, self.free), *self.given.get("score", [])]
            name = _roles.choose_truth(self.table, self.free, pred, outputs)
        _roles.require_classes(self.table, name)
        return self._take([name])[0]

    def _predictions(self) -> list[str]:
        if "pred" in self.given:
            return self.given["pred"]
        return self._take(_roles.choose_predictions(self.table, self.free, self.true))

    def _scores(self, classes: Classes) -> tuple[list[dict[str, str]], list[str]]:
        """The families of columns named after classes, and the other columns of scores."""
        names = self.given.get("score", self.free)
        _models.add_unseen_classes(self.table, names, classes)
        families = _roles.class_columns(self.table, names, classes)
        if "score" in self.given and len(classes.names) == 2:
            families = [family for family in families if len(family) == 2]
        members = [name for family in families for name in family.values()]
        rest = [name for name in names if name not in members]
        if "score" in self.given:
            return families, rest
        return families, _roles.choose_scores(self.table, rest, needed=not (self.pred or families))

    def _positive(self, classes: Classes, label: object, families: list[dict[str, str]]) -> int:
        names = list(classes.names.values())
        if len(names) != 2:
            if label is not None and len(names) > 2:
                raise FileError("not_binary", labels=names)
            return UNKNOWN
        if label is not None:
            position = classes.index(label)
        else:
            position = classes.usual_positive()
            scored = {key for family in families for key in family}
            if position == UNKNOWN and len(scored) == 1:  # a lone p_spam names it
                position = list(classes.names).index(scored.pop())
        if position == UNKNOWN:
            question = "which_positive" if label is None else "no_such_label"
            names = _rows.natural_order(names)
            raise AmbiguityError(question, "pos_label", names, self.table.names, label=str(label))
        return position

    def _paired(self, classes: Classes, scores: list[Model], positive: int) -> list[Model]:
        predictions = [Model(name, y_pred=classes.encode(self.table[name])) for name in self.pred]
        models = _models.pair(predictions, scores, positive)
        if self.given.get("pred") and "score" not in self.given:
            models = [model for model in models if model.pred]
        if self.given.get("score") and "pred" not in self.given:
            models = [model for model in models if model.score]
        self.notes += filter(None, (_models.undo_confidence(model, positive) for model in models))
        return models

    def _group(self) -> str | None:
        if "by" in self.given:
            name = next(iter(self.given["by"]), None)
            if name and not 0 < len(self.table[name].spellings) <= _roles.MAX_GROUPS:
                raise FileError("too_many_groups", name=name, limit=_roles.MAX_GROUPS)
            return name
        for name in _roles.likely_groups(self.table, self.free):
            if "model" in kinds(name):
                raise AmbiguityError("stacked_models", "by", [name], self.table.names, name=name)
        return None

    def _note_unused(self, families: list[dict[str, str]]) -> None:
        """Point out the columns that the user may have expected to matter."""
        table = self.table
        for name in _roles.likely_groups(table, self.free):
            self.notes.append(Message("pooled", name=name, count=len(table[name].labels)))
        for name in self.free:
            if is_only(name, "weight") and table[name].numbers is not None:
                self.notes.append(Message("weights", name=name))
        members = {name for family in families for name in family.values()}
        unused = [name for name in self.free if names_output(name) and name not in members]
        if unused and not self.given.keys() & {"pred", "score"}:
            self.notes.append(Message("unused", names=unused))

    def finish(self, name: str, pos_label: object, threshold: float | None) -> Predictions:
        table = self.table
        classes = Classes(table[self.true], [table[pred] for pred in self.pred])
        for pred in self.pred:
            _models.require_same_labels(table, classes, self.true, pred)
        classes.complete_pair()
        families, singles = self._scores(classes)
        if not (self.pred or families or singles):
            raise _roles.ask_for_output(table, self.free, self.true)
        positive = self._positive(classes, pos_label, families)
        scores = _models.score_models(table, families, singles, classes, positive)
        if not scores and (self.given.get("score") or not self.pred):
            raise FileError("needs_class_columns", name=self.true, labels=[*classes.names.values()])
        models = self._paired(classes, scores, positive)
        if threshold is not None:
            models = _models.cut_anew(models, keep_predictions=bool(self.given.get("pred")))
        self._take([column for model in models for column in model.score])
        by = self._group()
        self._note_unused(families if scores else [])
        y_true = classes.encode(table[self.true])
        usable = _rows.usable_rows(table, y_true, models, self.notes)
        runs = list(_rows.split(table, classes, y_true, models, positive, usable, by))
        self.notes += classes.respellings(table[name] for name in [self.true, *self.pred])
        return Predictions(
            name=name,
            columns=table.names,
            classes=runs[0].labels,
            true=self.true,
            pred=[model.pred for model in models if model.pred],
            score=list(dict.fromkeys(column for model in models for column in model.score)),
            pos_label=None if positive == UNKNOWN else [*classes.names.values()][positive],
            threshold=threshold,
            by=by,
            _runs=runs,
            _notes=table.notes + self.notes,
        )


def _as_list(names: str | Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, [names] if isinstance(names, str) else names)))
