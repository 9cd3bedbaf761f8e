"""The choices about a table, in order: truth, predictions, scores, positive class, groups."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files import _models, _roles, _rows, _truth
from clfmetrics.files._classes import UNKNOWN, Classes
from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._models import Model
from clfmetrics.files._names import is_group, is_only, kinds, names_output
from clfmetrics.files._report import PredictionFile
from clfmetrics.files._table import ParsedTable

NARROW = 12  # with more columns, only those with telling names are read unasked


class Reading:
    """The choices made so far about one table. Each method makes one more."""

    def __init__(self, table: ParsedTable, **roles: str | Sequence[str] | None) -> None:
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
        self.likely = list(filter(self._may_matter, self.free))
        table.load(taken + self.likely)
        self.true = self._truth()
        self.pred = self.given.get("pred", [])
        if "pred" not in self.given:
            self.pred = self._take(_roles.choose_predictions(table, self.free, self.true))

    def _may_matter(self, name: str) -> bool:
        """Whether to read a column in the first pass. Any other is read if it proves needed."""
        if kinds(name) - {"filler", "aside"}:
            return True
        if len(self.table.names) > NARROW:
            return False
        top = self.table.peek(name)
        return top.within(0, 1) or len(top.labels) <= 20

    def _take(self, names: list[str]) -> list[str]:
        self.free = [name for name in self.free if name not in names]
        return names

    def _truth(self) -> str:
        if self.given.get("true"):
            name = self.given["true"][0]
        else:
            pred = self.given.get("pred", [])
            outputs = [*filter(names_output, self.free), *self.given.get("score", [])]
            name = _truth.choose_truth(self.table, self.free, pred, outputs)
        _truth.require_classes(self.table, name)
        return self._take([name])[0]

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
        if self.given.get("score") and "pred" not in self.given:
            models = [model for model in models if model.score]
        self.notes += filter(None, (_models.undo_confidence(model, positive) for model in models))
        if "score" in self.given:
            return models
        if self.given.get("pred"):
            return [model for model in models if model.pred]
        for name in (model.name for model in models if not model.pred and len(model.score) == 1):
            if "confidence" in kinds(name) and self.table[name].within(0.5, 1):
                raise AmbiguityError("lone_confidence", "score", [name], self.table.names)
        return _models.drop_twins(models, self.table)

    def _group(self, y_true: NDArray[np.int16]) -> str | None:
        if "by" in self.given:
            name = next(iter(self.given["by"]), None)
            if name and not 0 < len(self.table[name].spellings) <= _rows.MAX_GROUPS:
                raise FileError("too_many_groups", name=name, limit=_rows.MAX_GROUPS)
            return name
        for name in self.likely:
            if name in self.free and _rows.stacks_models(self.table, name, y_true):
                raise AmbiguityError("stacked_models", "by", [name], self.table.names, name=name)
        return None

    def _note_doubts(self, families: list[dict[str, str]], *, scored: bool) -> None:
        """Point out whatever the user may have expected to be read otherwise."""
        table = self.table
        if _roles.may_be_measured(table, self.true):
            self.notes.append(Message("measured", name=self.true))
        labels = table[self.true].labels
        joined = [x for x in labels if len(set(re.split(r" ?[|;,] ?", x)) & labels) > 1]
        if joined := joined or [x for x in labels if re.fullmatch(r"\[.+[, ].+\]", x)]:
            self.notes.append(Message("joined_labels", label=min(joined)))
        for name in self.free:
            if (is_group(name) or "model" in kinds(name)) and _rows.holds_groups(table, name):
                self.notes.append(Message("pooled", name=name, count=len(table[name].labels)))
            if is_only(name, "weight") and table[name].numbers is not None:
                self.notes.append(Message("weights", name=name))
        members = {name for family in families for name in family.values()}
        unused = [n for n in self.free if (not scored if n in members else names_output(n))]
        if unused and not self.given.keys() & {"pred", "score"}:
            self.notes.append(Message("unused", names=unused))

    def finish(self, name: str, pos_label: object, threshold: float | None) -> PredictionFile:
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
        odd = [model for model in models if _models.disagrees(model, positive)]
        self.notes += [Message("disagreement", pred=m.pred, score=m.score) for m in odd]
        self._take([column for model in models for column in model.score])
        y_true = classes.encode(table[self.true])
        by = self._group(y_true)
        self._note_doubts(families, scored=bool(scores))
        usable = _rows.usable_rows(table, y_true, models, self.notes)
        runs = list(_rows.split(table, classes, y_true, models, positive, usable, by))
        self.notes += classes.respellings(table[name] for name in [self.true, *self.pred])
        return PredictionFile(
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
            _left_out=int((~usable).sum()),
        )


def _as_list(names: str | Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, [names] if isinstance(names, str) else names)))
