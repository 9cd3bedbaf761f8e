"""Pair the predictions with the scores, one pair to a model, and tell whose score each is."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

import clfmetrics as cm
from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.classes import UNKNOWN, Classes
from clfmetrics.files._roles.names import is_logit, kinds, qualifier, words
from clfmetrics.files._roles.outputs import Family

Codes = NDArray[np.int16]
Floats = NDArray[np.float64]

FEW_ROWS = 30  # fewer can fall into almost any pattern by chance


@dataclass
class Model:
    """What one model said about each row, and the columns that it came from.

    Attributes:
        y_pred: Positions in the list of classes; `UNKNOWN` where it gave no answer.
        y_score: The positive class's score or, with more than two classes, a column for each.
        owner: The class that a single column of scores is for, as it stands in the file.
        of_both: Whether each of the two classes has a column, so that its owner is not in doubt.
        is_margin: Whether the score is a difference, so that its sign gives the class.
    """

    pred: str | None = None
    score: list[str] = field(default_factory=list)
    y_pred: Codes | None = None
    y_score: Floats | None = None
    owner: int = UNKNOWN
    of_both: bool = False
    is_margin: bool = False

    @property
    def name(self) -> str:
        """The column that tells this model from the others."""
        return self.pred or ", ".join(self.score[:3]) + (", …" if len(self.score) > 3 else "")

    @property
    def single(self) -> Floats | None:
        """The scores, if there is one a row."""
        return self.y_score if self.y_score is not None and self.y_score.ndim == 1 else None

    @property
    def whole(self) -> int | None:
        """What stands for certainty, 1 or 100, if the scores are probabilities."""
        if self.single is None or self.is_margin or np.nanmin(self.single) < 0:
            return None
        high, name = np.nanmax(self.single), self.score[0]
        is_share = kinds(name) & {"probability", "confidence"} and not is_logit(name)
        return 1 if high <= 1 else 100 if high <= 100 and is_share else None

    @property
    def usual_threshold(self) -> float | None:
        """A half for probabilities, zero for logits and margins. Other scales have none."""
        assert self.single is not None
        if self.whole:
            return self.whole / 2
        signed = np.nanmin(self.single) < 0 < np.nanmax(self.single)
        return 0.0 if signed or self.is_margin or is_logit(self.score[0]) else None


def follows(y_pred: Codes, scores: Floats, owner: int) -> bool:
    """Whether the predictions are this class's scores cut somewhere, or the highest column."""
    known = y_pred != UNKNOWN
    if scores.ndim == 2:
        return not (scores > np.take_along_axis(scores, y_pred[:, None], 1))[known].any()
    above, below = scores[y_pred == owner], scores[known & (y_pred != owner)]
    lowest, highest = np.fmin.reduce(above, initial=np.inf), np.fmax.reduce(below, initial=-np.inf)
    return bool(above.size and lowest >= highest)


def pair(predictions: list[Model], scores: list[Model], positive: int) -> list[Model]:
    """Give each prediction the score that it was made from; other scores stand alone."""
    models, unused = [], list(scores)
    for position, model in enumerate(predictions):
        assert model.y_pred is not None
        own = set(qualifier(model.name))
        named = [score for score in scores if own and own <= set(words(score.score[0]))]
        sources = [
            score
            for owner in (positive, 1 - positive)
            for score in sorted(scores, key=lambda score: not score.whole)
            if score.y_score is not None
            and (owner == positive or len(scores) == 1 or score.owner == owner)
            and follows(model.y_pred, score.y_score, owner)
        ]
        beside = scores[position : position + 1] if len(scores) == len(predictions) else []
        if beside and beside[0].owner == UNKNOWN and beside[0].single is not None:
            theirs = qualifier(beside[0].score[0])  # net_score is not that of vote_prediction
            beside = [] if theirs and (own or len(scores) > 1) else beside
        if found := (named if len(named) == 1 else sources or beside):
            unused = [score for score in unused if score is not found[0]]
            model = replace(found[0], pred=model.pred, y_pred=model.y_pred)
        models.append(model)
    return models + unused


def drop_twins(models: list[Model]) -> list[Model]:
    """A logit beside its probability, or p_real beside p_fake, is not one more model."""
    scored = [(model, model.single[:1000]) for model in models if model.single is not None]
    for (first, a), (second, b) in combinations(scored, 2):
        if not first.pred and not (abs(a + b - 1) > 0.01).any():
            raise AmbiguityError("which_score", "score", first.score + second.score, [])
        steps = np.nan_to_num(np.sign(np.diff(b[np.argsort(a)])))
        alike = qualifier(first.score[0]) == qualifier(second.score[0])
        in_step = abs(steps.sum()) == abs(steps).sum() > (0 if alike else 10)
        if first.pred and not second.pred and in_step:
            models = [model for model in models if model is not second]
    return models


@dataclass(frozen=True)
class Scoring:
    """Reads columns of scores, and makes each single one the positive class's.

    Attributes:
        chosen: The class that the user says the scores are for, or `UNKNOWN`.
    """

    table: ParsedTable
    classes: Classes
    y_true: Codes
    positive: int
    chosen: int
    notes: list[Message]

    def models(self, families: list[Family], singles: list[str]) -> Iterator[Model]:
        """One for each family of class columns and, with two classes, for each other score."""
        keys, binary = list(self.classes.names), self.positive != UNKNOWN
        for family in families:
            names = [family[key] for key in keys if key in family]
            if len(names) == 1 and binary:
                yield Model(score=names, y_score=self._read(*names), owner=keys.index(min(family)))
            elif len(names) == len(keys) > 1:
                scores = np.column_stack(list(map(self._read, names)))
                yield self._of_both(names, scores) if binary else Model(score=names, y_score=scores)
        yield from (Model(score=[name], y_score=self._read(name)) for name in singles if binary)

    def _read(self, name: str) -> Floats:
        """A column of scores, or an error that points at the cell."""
        column, lines = self.table[name], self.table.lines
        values = column.numbers
        for problem, cell in [("not_a_number", column.text), ("thousands", column.doubtful)]:
            if cell:
                raise FileError(problem, name=name, line=int(lines[cell[0]]), text=cell[1])
        if values is None:
            raise FileError("empty_column", name=name)
        if (infinite := np.isinf(values)).any():
            raise FileError("not_a_number", name=name, line=int(lines[infinite][0]), text="inf")
        outside = (values < 0) | (values > 1)
        if outside.any() and not is_logit(name) and ((values > 0) & (values < 1)).sum() > 2:
            code = values[outside.argmax()]  # one whole number among probabilities marks a gap
            marks = code < 0 or code > 100 or f"{code:g}" in column.gaps
            if marks and code % 1 == 0 and (values[outside] == code).all():
                self.notes.append(Message("sentinel", name=name, text=f"{code:g}"))
                return np.where(outside, np.nan, values)
        return values

    def _of_both(self, names: list[str], scores: Floats) -> Model:
        """Two classes' scores come down to one: either if they have a fixed sum, else their gap."""
        if self.positive:
            names, scores = names[::-1], scores[:, ::-1]
        ours, theirs = scores.T
        total = (ours + theirs)[~np.isnan(ours + theirs)]
        model = Model(score=names[:1], y_score=ours, owner=self.positive, of_both=True)
        if not total.size or np.ptp(total) <= 0.021 * abs(total[0]) + 1e-6:
            return model
        self.notes.append(Message("margin", first=names[0], second=names[1]))
        return replace(model, score=names, y_score=ours - theirs, is_margin=True)

    def orient(self, model: Model) -> Model:
        if (scores := model.single) is None or model.of_both:
            return model
        if self.chosen == UNKNOWN and (whole := self._confidence(model, scores)):
            self.notes.append(Message("confidence", name=model.score[0], whole=whole))
            scores = np.where(model.y_pred == self.positive, scores, np.round(whole - scores, 14))
            return replace(model, y_score=np.where(model.y_pred == UNKNOWN, np.nan, scores))
        owner = self._owner(model, scores) if self.chosen == UNKNOWN else self.chosen
        if owner != self.positive:
            whole = model.whole or 0
            label = self.classes.name(owner)
            self.notes.append(Message("other_class", name=model.score[0], label=label, whole=whole))
            scores = np.round(whole - scores, 14) if whole else 0 - scores
        return replace(model, y_score=scores, owner=owner)

    def _claimed(self, model: Model) -> int:
        """The class that the column is named after, or that scores are for by convention."""
        return self.classes.usual_positive() if model.owner == UNKNOWN else model.owner

    def _confidence(self, model: Model, scores: Floats) -> int | None:
        """The scale of a score that is the winning class's, and so never under a half."""
        whole = 1 if np.nanmax(scores) <= 1 else 100
        if model.y_pred is None or model.owner != UNKNOWN:
            return None
        if np.nanmin(scores) < whole / 2 or np.nanmax(scores) > whole:
            return None
        owner = self.positive if self._claimed(model) == UNKNOWN else self._claimed(model)
        is_plain = "confidence" not in kinds(model.score[0]) or (model.y_pred == owner).all()
        return None if is_plain and follows(model.y_pred, scores, owner) else whole

    def _owner(self, model: Model, scores: Floats) -> int:
        """Predictions prove it. Else a name or convention claims it, and the truth may veto."""
        claimed = self._claimed(model)
        first = self.positive if claimed == UNKNOWN else claimed
        if model.y_pred is not None and {0, 1} <= set(np.unique(model.y_pred).tolist()):
            for owner in first, 1 - first:
                if follows(model.y_pred, scores, owner):
                    return owner
            return first if auc(model.y_pred, scores, first).value >= 0.5 else 1 - first
        if claimed == self.positive:
            return claimed
        found = auc(self.y_true, scores, first)
        if not (found.high if claimed == UNKNOWN else found.value) < 0.5:
            return first
        if model.owner == UNKNOWN != claimed:  # the user's choice and the values beat a convention
            return self.positive
        labels = [self.classes.name(owner) for owner in (1 - first, first)]
        raise AmbiguityError("whose_score", "score_class", labels, [], name=model.score[0])


def auc(codes: Codes, scores: Floats, owner: int) -> cm.Interval:
    """How well scores tell one of two classes, on the rows that have both."""
    known = (codes != UNKNOWN) & ~np.isnan(scores)
    if len(np.unique(codes[known])) < 2:
        return cm.Interval(np.nan, np.nan, np.nan, 0.95, "")
    with warnings.catch_warnings(action="ignore"):  # that the rows are few
        return cm.roc_auc_interval(codes[known] == owner, scores[known])
