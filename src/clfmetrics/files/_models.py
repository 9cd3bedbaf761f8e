"""Pair the columns of predictions with those of scores, one pair to a model."""

from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._classes import UNKNOWN, Classes
from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._names import kinds, names_output, qualifier, words
from clfmetrics.files._roles import class_columns
from clfmetrics.files._table import ParsedTable
from clfmetrics.files._truth import require_classes


@dataclass
class Model:
    """What one model said about each row, and the columns that it came from.

    Attributes:
        y_pred: Positions in the list of classes.
        y_score: The positive class's score or, with more than two classes, a column for each.
    """

    pred: str | None = None
    score: list[str] = field(default_factory=list)
    y_pred: NDArray[np.int16] | None = None
    y_score: NDArray[np.float64] | None = None

    @property
    def name(self) -> str:
        """The column that tells this model from the others."""
        return self.pred or ", ".join(self.score[:3]) + (", …" if len(self.score) > 3 else "")


def require_same_labels(table: ParsedTable, classes: Classes, truth: str, pred: str) -> None:
    """Refuse predictions that are written in another code than the truth."""
    true, predicted = classes.keys(table[truth]), classes.keys(table[pred])
    if table[pred].fractional and not predicted <= true:
        raise FileError("scores_as_labels", name=pred)
    require_classes(table, pred)
    numeric = all(key.removeprefix("-").isdecimal() for key in true | predicted)
    shifted = numeric and any({str(int(k) + step) for k in true} == predicted for step in (-1, 1))
    other_pair = len(true) == len(predicted) == 2 and true != predicted
    if len(true) > 1 and (true.isdisjoint(predicted) or shifted or other_pair):
        found = [sorted(table[name].labels) for name in (truth, pred)]
        raise FileError("other_labels", truth=truth, pred=pred, true=found[0], predicted=found[1])


def numbers(table: ParsedTable, name: str) -> NDArray[np.float64]:
    """A column of scores, or an error that points at the cell."""
    column = table[name]
    values = column.numbers
    for problem, cell in [("not_a_number", column.not_a_number), ("thousands", column.doubtful)]:
        if cell:
            raise FileError(problem, name=name, line=int(table.lines[cell[0]]), text=cell[1])
    if values is None:
        raise FileError("empty_column", name=name)
    if np.isinf(values).any():
        line = int(table.lines[np.isinf(values).argmax()])
        raise FileError("not_a_number", name=name, line=line, text="inf")
    return values


def add_unseen_classes(table: ParsedTable, names: list[str], classes: Classes) -> None:
    """Beside ``p_cat`` and ``p_dog``, ``p_fox`` is a class too, though no row belongs to it."""
    for family in class_columns(table, names, classes):
        prefixes = {name[: -len(classes.names[key])] for key, name in family.items()}
        if len(family) == len(classes.names) > 1 and names_output(prefix := min(prefixes)):
            members = [name for name in names if name.startswith(prefix)]
            if len(members) > len(family) and all(table[name].within(0, 1) for name in members):
                total = sum(numbers(table, name) for name in members)
                if np.allclose(total, 1, atol=0.02):
                    classes.add(name.removeprefix(prefix) for name in members)


def score_models(
    table: ParsedTable,
    families: list[dict[str, str]],
    singles: list[str],
    classes: Classes,
    positive: int,
) -> list[Model]:
    """A model for each family of class columns and, with two classes, for each other score."""
    keys = list(classes.names)
    if len(keys) == 1:
        return []
    if len(keys) > 2:
        complete = [[f[key] for key in keys] for f in families if len(f) == len(keys)]
        return [
            Model(score=names, y_score=np.column_stack([numbers(table, name) for name in names]))
            for names in complete
        ]
    for family in families:
        if keys[positive] not in family:
            lone, label = list(family.values()), classes.names[keys[positive]]
            raise AmbiguityError("other_class", "score", lone, table.names, label=label)
    names = [family[keys[positive]] for family in families] + singles
    return [Model(score=[name], y_score=numbers(table, name)) for name in names]


def pair(predictions: list[Model], scores: list[Model], positive: int) -> list[Model]:
    """Give each prediction the score that it was made from; other scores stand alone."""
    if len(predictions) == len(scores) == 1:
        return [replace(scores[0], pred=predictions[0].pred, y_pred=predictions[0].y_pred)]
    unused = list(scores)
    for position, model in enumerate(predictions):
        own = qualifier(model.name)
        named = [score for score in scores if own and set(own) <= set(words(score.score[0]))]
        explaining = [score for score in scores if _explains(score, model, positive)]
        if len(named) == 1 or explaining:
            match = (named if len(named) == 1 else explaining)[0]
        elif len(predictions) == len(scores) and not qualifier(scores[position].score[0]):
            match = scores[position]
        else:
            continue
        model.score, model.y_score = match.score, match.y_score
        unused = [score for score in unused if score is not match]
    return predictions + unused


def drop_twins(models: list[Model], table: ParsedTable) -> list[Model]:
    """A logit beside its probability, or p_real beside p_fake, is not one more model."""
    scored = [
        (m, m.y_score[:1000]) for m in models if m.y_score is not None and m.y_score.ndim == 1
    ]
    for (first, a), (second, b) in combinations(scored, 2):
        if not first.pred and not (abs(a + b - 1) > 0.01).any():
            raise AmbiguityError("which_score", "score", first.score + second.score, table.names)
        steps = np.nan_to_num(np.sign(np.diff(b[np.argsort(a)])))
        if first.pred and not second.pred and abs(steps.sum()) == abs(steps).sum() > 10:
            models = [model for model in models if model is not second]
    return models


def _explains(score: Model, model: Model, positive: int) -> bool:
    """Whether the predictions are these scores cut at some threshold, or their highest column."""
    assert score.y_score is not None
    assert model.y_pred is not None
    known = model.y_pred != UNKNOWN
    values, predicted = score.y_score.compress(known, axis=0), model.y_pred[known]
    if values.ndim == 2:
        return not (values > np.take_along_axis(values, predicted[:, None], 1)).any()
    above, below = values[predicted == positive], values[predicted != positive]
    lowest, highest = np.fmin.reduce(above, initial=np.inf), np.fmax.reduce(below, initial=-np.inf)
    return bool(above.size and lowest >= highest)


def undo_confidence(model: Model, positive: int) -> Message | None:
    """Turn the winning class's confidence, never under a half, into the positive class's score."""
    if model.y_pred is None or model.y_score is None or model.y_score.ndim == 2:
        return None
    low, high = np.nanmin(model.y_score), np.nanmax(model.y_score)
    whole = 1 if high <= 1 else 100
    if low < whole / 2 or high > whole or (model.y_pred == positive).all():
        return None
    if _explains(model, model, positive) and "confidence" not in kinds(model.score[0]):
        return None
    model.y_score = np.where(model.y_pred == positive, model.y_score, whole - model.y_score)
    return Message("confidence", name=model.score[0], whole=whole)


def disagrees(model: Model, positive: int) -> bool:
    """Whether a model's predictions cannot have come from its scores."""
    if model.y_pred is None or model.y_score is None:
        return False
    return bool(np.ptp(model.y_pred)) and not _explains(model, model, positive)


def cut_anew(models: list[Model], *, keep_predictions: bool) -> list[Model]:
    """The models to judge at the user's threshold: one for each column of scores."""
    scored = {
        m.score[0]: m.y_score for m in models if m.y_score is not None and m.y_score.ndim == 1
    }
    if not scored:
        raise FileError("threshold_needs_score")
    kept = [model for model in models if model.pred and (keep_predictions or not model.score)]
    return kept + [Model(score=[name], y_score=values) for name, values in scored.items()]
