"""The decisions about a table, in order: truth, predictions, scores, positive class, groups."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import product

import numpy as np

from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._parse.table import ParsedTable, Rows
from clfmetrics.files._roles import checks, outputs, runs
from clfmetrics.files._roles.choices import Choices, find
from clfmetrics.files._roles.classes import UNKNOWN, Classes, natural_order
from clfmetrics.files._roles.models import Codes, Model, Scoring, drop_twins, pair
from clfmetrics.files._roles.names import (
    is_group,
    is_only,
    kinds,
    names_output,
    names_role,
    truth_rank,
)
from clfmetrics.files._roles.truth import choose_truth, require_classes

NARROW = 12  # with more columns, only those with telling names are read unasked


def choose_sheet(sheets: dict[str, Callable[[], Rows]], hidden: set[str], given: str | None) -> str:
    """The only visible sheet that looks most like predictions."""

    def promise(name: str) -> tuple[int, ...]:
        try:
            table = ParsedTable(sheets[name](), Choices().missing)
        except FileError:
            return ()
        truths = [table.peek(column) for column in table.names if truth_rank(column)]
        classes = any(column.holds_labels and not column.is_index for column in truths)
        named = min(2, sum(map(names_role, table.names)))
        return named, named == 2 and classes, len(table.names) > 1, len(table.rows.top) > 1

    if given and "" not in sheets:
        return find(given, list(sheets), "sheet")
    visible = [name for name in sheets if name not in hidden] or list(sheets)
    if len(visible) == 1:
        return visible[0]
    promises = {name: promise(name) for name in visible}
    best = [name for name in visible if promises[name] == max(promises.values())]
    if len(best) > 1 and promises[best[0]]:
        raise AmbiguityError("which_sheet", "sheet", best, [])
    return best[0]


class Reading:
    """What a table and the user's choices come to. An attribute stays None until it is settled."""

    def __init__(self, table: ParsedTable, choices: Choices) -> None:
        self.table, self.choices = table, choices
        self._given = given = choices.columns(table.names)
        self.true, self.by = (next(iter(given.get(role, ())), None) for role in ("true", "by"))
        self.pred, self.score = given.get("pred"), given.get("score")
        self.classes: list[str] | None = None
        self.pos_label: str | None = None
        self.score_class: str | None = None
        self.threshold: float | None = None
        self.goal: dict[str, float] = {}
        self.notes: list[Message] = []
        self.left_out = 0

    def resolve(self) -> list[runs.Run]:
        """Make every decision, or raise the first question."""
        table, given = self.table, self._given
        if len(table.names) < 2:
            raise FileError("one_column", name=table.names[0])
        self._likely = list(filter(self._may_matter, self._free()))
        chosen = [name for names in given.values() for name in names]
        table.load(chosen + self._likely)
        if self.choices.missing != {""}:  # which says that every row is data
            named = (name for name in self._likely if truth_rank(name) > 1 or names_output(name))
            summed = [*(name for name in chosen if name != self.by), *named]
            if (line := table.leave_out_subtotals(summed)) and self.choices.na is None:
                raise FileError("subtotal", line=line)
        self.true = true = self.true or choose_truth(table, self._free(), given)
        require_classes(table, true)
        if self.pred is None:
            self.pred = outputs.choose_predictions(table, self._free(), true)
        if self.choices.na is None:
            scores = self.score or list(filter(names_output, self._free()))
            checks.no_stray_class(table, true, self.pred, scores)
        answers = [table[name] for name in self.pred]
        classes = Classes(table[true], answers, self.choices)
        for name in self.pred:
            checks.same_labels(table, classes, true, name)
        scoring, models = self._models(classes, true, self.pred)
        whole = list(runs.whole_runs(scoring, self._cut(models)))
        found = self._split(whole, scoring.y_true)
        self.notes += checks.doubts(table, true, self._free())
        self._count_gaps(whole)
        self.notes += [*classes.notes(table[true], answers), *table.totals, *table.rows.notes]
        return found

    def _free(self) -> list[str]:
        taken = {self.true, self.by, *(self.pred or ()), *(self.score or ())}
        return [name for name in self.table.names if name not in taken]

    def _may_matter(self, name: str) -> bool:
        """Whether to read a column in the first pass. Any other is read if it proves needed."""
        telling = names_output(name) or truth_rank(name) > 1 or is_group(name)
        if telling or kinds(name) & {"model", "sentence"} or is_only(name, "weight"):
            return True
        if len(self.table.names) > NARROW:
            return False
        top = self.table.peek(name)
        return top.within(0, 1) or len(top.labels) <= 20

    def _models(self, classes: Classes, true: str, pred: list[str]) -> tuple[Scoring, list[Model]]:
        table, given = self.table, self._given
        names = given.get("score", self._free())
        families = outputs.class_columns(table, names, classes)
        members = {name for family in families for name in family.values()}
        singles = [name for name in names if name not in members]
        if "score" not in given:
            singles = outputs.choose_scores(table, singles, pred, needed=not (pred or families))
        if not (pred or families or singles):
            raise outputs.ask_for_output(table, self._free(), true)
        self.classes = natural_order(classes.names.values())
        self.score = [name for name in names if name in members or name in singles]
        y_true, positive = classes.encode(table[true]), self._positive(classes, families)
        owner = self._class(classes, "score_class")
        scoring = Scoring(table, classes, y_true, positive, owner, self.notes)
        scores = list(scoring.models(families, singles))
        if not scores and (given.get("score") or not pred):
            raise FileError("needs_class_columns", name=true, labels=self.classes)
        answers = [Model(name, y_pred=classes.encode(table[name], answers=True)) for name in pred]
        models = self._chosen(pair(answers, scores, positive))
        self.pred = [model.pred for model in models if model.pred]
        self.score = list(dict.fromkeys(name for model in models for name in model.score))
        models = list(map(scoring.orient, models))
        owners = {model.owner for model in models if model.single is not None and not model.of_both}
        if len(owners) == 1 and UNKNOWN not in owners:
            self.score_class = classes.name(*owners)
        unused = [n for n in self._free() if (not scores if n in members else names_output(n))]
        self._check(scoring, models, unused)
        return scoring, models

    def _chosen(self, models: list[Model]) -> list[Model]:
        """Naming only the scores, or only the predictions, leaves the other models out."""
        if "score" in self._given:
            only_scored = self._given["score"] and "pred" not in self._given
            return [model for model in models if model.score or not only_scored]
        if self._given.get("pred"):
            return [model for model in models if model.pred]
        return drop_twins(models)

    def _class(self, classes: Classes, role: str) -> int:
        """The class that the user has named for a role, or `UNKNOWN`."""
        if (label := getattr(self.choices, role)) is None or len(classes.names) < 2:
            return UNKNOWN
        if len(classes.names) > 2:
            raise FileError("not_binary", labels=self.classes)
        if classes.index(label) == UNKNOWN:
            raise AmbiguityError("no_such_label", role, self.classes or [], [], label=str(label))
        return classes.index(label)

    def _positive(self, classes: Classes, families: list[outputs.Family]) -> int:
        scored = {key for family in families for key in family}  # a lone p_spam names it
        named = list(classes.names).index(min(scored)) if len(scored) == 1 else UNKNOWN
        chosen, owner = (self._class(classes, role) for role in ("pos_label", "score_class"))
        claims = chosen, classes.usual_positive(), named, owner
        if len(classes.names) != 2:
            return UNKNOWN
        if found := [claim for claim in claims if claim != UNKNOWN]:
            self.pos_label = classes.name(found[0])
            return found[0]
        options = (re.fullmatch(r"\(?[A-Za-z]\)|[AB]", label) for label in classes.names.values())
        if not self.score and all(options):
            return UNKNOWN  # of the options of a question, neither is the one looked for
        raise AmbiguityError("which_positive", "pos_label", self.classes or [], [])

    def _check(self, scoring: Scoring, models: list[Model], unused: list[str]) -> None:
        confirmed, cut = "score" in self._given, bool(self.choices.numbers())
        for model, name in product(models, unused[:NARROW]):
            if not confirmed and (model.pred or len(models) == 1):
                checks.no_rival_score(scoring, name, model)
            if not (self.pred or "pred" in self._given or cut):
                checks.no_rival_prediction(scoring, name, model)
        for model in models:
            checks.plain_score(self.table, model, confirmed=confirmed, cut=cut)
            self.notes += checks.own_score(model, scoring.positive, confirmed=confirmed)
        if unused and not self._given.keys() & {"pred", "score"}:
            self.notes.append(Message("unused", names=unused))

    def _cut(self, models: list[Model]) -> list[Model]:
        """With a threshold or a goal for it, each score is cut anew."""
        self.goal = self.choices.numbers()
        if not self.goal:
            return models
        scored = {model.score[0]: model for model in models if model.single is not None}
        if not scored:
            raise FileError("threshold_needs_score")
        self.threshold = self.goal.pop("threshold", None)
        typed = str(self.choices.threshold).strip()
        in_percent = all(
            self.table[n].within(0, 100) and not self.table[n].within(0, 1) for n in scored
        )
        if self.threshold and typed.endswith("%") and in_percent:
            self.threshold = round(100 * self.threshold, 12)
        kept = [m for m in models if m.pred and (self._given.get("pred") or not m.score)]
        return kept + [replace(model, pred=None, y_pred=None) for model in scored.values()]

    def _split(self, whole: list[runs.Run], y_true: Codes) -> list[runs.Run]:
        """Groups share a threshold, as they would in use. Stacked models each get their own."""
        table = self.table
        for name in self._likely if "by" not in self._given else ():
            if name in self._free() and runs.stacks_models(name, table[name], y_true):
                raise AmbiguityError("stacked_models", "by", [name], [], name=name)
        groups = table[self.by] if self.by else None
        if groups is not None and not 0 < len(set(groups.spellings)) <= runs.MAX_GROUPS:
            raise FileError("too_many_groups", name=self.by, limit=runs.MAX_GROUPS)
        if not self.goal:
            return list(runs.split(whole, groups))
        if self.by and runs.stacks_models(self.by, table[self.by], y_true):
            return [runs.for_goal(run, self.goal) for run in runs.split(whole, groups)]
        return list(runs.split([runs.for_goal(run, self.goal) for run in whole], groups))

    def _count_gaps(self, whole: list[runs.Run]) -> None:
        known = whole[0].y_true != UNKNOWN
        answered = np.all([run.answered for run in whole], axis=0)
        scored = np.all([run.scored for run in whole if run.y_score is not None], axis=0)
        if not any((known & run.answered).any() for run in whole):
            raise FileError("no_rows_left")
        self.left_out = int((~(known & answered & scored)).sum())
        gaps = {
            "unknown_truth": ~known,
            "unanswered": known & ~answered,
            "unscored": known & answered & ~scored,
        }
        for reason, rows in gaps.items():
            if rows.any():
                line = int(self.table.lines[rows.argmax()])
                self.notes.append(Message(reason, count=int(rows.sum()), line=line))
