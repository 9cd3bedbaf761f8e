"""Check a reading against itself. What would change the answer is a question; the rest, a note."""

import re
from collections.abc import Iterator

import numpy as np

from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._parse.cells import is_prose, number
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._parse.totals import TOTAL, sums_up
from clfmetrics.files._roles.classes import UNKNOWN, Classes
from clfmetrics.files._roles.models import FEW_ROWS, Model, Scoring, auc, follows
from clfmetrics.files._roles.names import is_group, is_logit, is_only, kinds
from clfmetrics.files._roles.outputs import may_be_measured
from clfmetrics.files._roles.runs import holds_groups
from clfmetrics.files._roles.truth import require_classes

RELATED = 0.75  # the least agreement of a prediction with a score that may be its own


def same_labels(table: ParsedTable, classes: Classes, truth: str, pred: str) -> None:
    """Refuse predictions that are written in another code than the truth."""
    true, predicted = classes.keys(table[truth]), classes.keys(table[pred]) - classes.refusals
    if table[pred].fractional and not predicted <= true:
        raise FileError("scores_as_labels", name=pred)
    top = table.peek(pred).spellings
    prose = [label for label in top if is_prose(label) and classes.key(label) not in true]
    if len(prose) > len(top) / 2 and true.isdisjoint(predicted):
        raise FileError("free_text", name=pred, text=prose[0])
    require_classes(table, pred)
    numeric = all(key.removeprefix("-").isdecimal() for key in true | predicted)
    shifted = numeric and any({str(int(k) + step) for k in true} == predicted for step in (-1, 1))
    other_pair = len(true) == len(predicted) == 2 and true != predicted
    if len(true) > 1 and predicted and (true.isdisjoint(predicted) or shifted or other_pair):
        found = [sorted(table[name].labels) for name in (truth, pred)]
        raise FileError("other_labels", truth=truth, pred=pred, true=found[0], predicted=found[1])


def _no_bare_class(table: ParsedTable, truth: str, outputs: list[str]) -> None:
    """Words with no answer beside them, where headings and totals stand, may be no classes."""
    column = table[truth]
    answered = np.any([~table[name].blank for name in outputs], axis=0)
    bare = np.bincount(column.codes, answered) == 0
    bare &= [label in column.labels and number(label) is None for label in column.spellings]
    rows = np.flatnonzero(bare[column.codes])
    if rows.size and (table.totals or rows[0] == 0 or rows[-1] == len(column) - 1):
        if len(rows) > 1:
            raise FileError("subtotal", line=int(table.lines[rows[0]]))
        raise _stray(table, truth, column.spellings[bare.argmax()])


def no_stray_class(table: ParsedTable, truth: str, pred: list[str], scores: list[str]) -> None:
    """A row that is unlike all the others may be a heading or a total, not a rare class."""
    column, answers = table[truth], [table[name] for name in pred if table[name].cells]
    if not len(column) > 2 * (len(column.labels) - 1) > 2:
        return
    if pred or scores:
        _no_bare_class(table, truth, pred or scores)
    numeric = sum(number(label) is not None for label in column.labels)
    for row in np.flatnonzero((np.bincount(column.codes) == 1)[column.codes]).tolist():
        value = number(label := column.spellings[column.codes[row]])
        unlike = numeric == (len(column.labels) - 1 if value is None else 1)
        if row == len(column) - 1 and value is None:
            unscored = (table[name].blank.argmax() == row for name in scores)
            unlike |= bool(TOTAL.fullmatch(label)) or any(unscored)
        elif row == len(column) - 1 and value:
            unlike |= sums_up(value, column.figures[:-1], counts=False)
        alone = (each.blank[row] or (each.codes == each.codes[row]).sum() == 1 for each in answers)
        if unlike and label in column.labels and all(alone):
            raise _stray(table, truth, label)


def _stray(table: ParsedTable, truth: str, label: str) -> AmbiguityError:
    line = table.line(truth, label)
    return AmbiguityError("stray_class", "na", [label], [], line=line, label=label)


def own_score(model: Model, positive: int, *, confirmed: bool) -> Iterator[Message]:
    """A prediction follows from its score. A few exceptions come from rounding or calibration."""
    if model.y_pred is None or model.y_score is None:
        return
    answered = model.y_pred != UNKNOWN
    if follows(model.y_pred, model.y_score, positive) or len(np.unique(model.y_pred[answered])) < 2:
        return
    if model.single is None:
        agreement = float((model.y_score.argmax(axis=1) == model.y_pred)[answered].mean())
    else:
        agreement = auc(model.y_pred, model.single, positive).value
    if agreement < RELATED and not confirmed:
        raise AmbiguityError("unrelated", "score", model.score, [], pred=model.pred)
    yield Message("disagreement", pred=model.pred, score=model.score)


def no_rival_score(scoring: Scoring, name: str, model: Model) -> None:
    """An unused column may be the score: the prediction follows from it, or it ranks far better."""
    if (ours := model.single) is None or not scoring.table[name].fractional:
        return
    theirs, y_true, positive = scoring.table[name].figures, scoring.y_true, scoring.positive
    if model.y_pred is None:
        fits = auc(y_true, theirs, positive).low > auc(y_true, ours, positive).value
    else:
        fits = follows(model.y_pred, theirs, positive) and not follows(model.y_pred, ours, positive)
    if fits:
        raise AmbiguityError("rival_score", "score", [name, *model.score], [], name=name)


def no_rival_prediction(scoring: Scoring, name: str, model: Model) -> None:
    """An unused column of classes may be the model's own, unusual cut of its score."""
    if model.single is None or not scoring.table[name].holds_labels:
        return
    answers, cut = scoring.classes.encode(scoring.table[name]), model.usual_threshold
    usual = cut is not None and ((model.single >= cut) == (answers == scoring.positive)).all()
    is_cut = 0 in answers and 1 in answers and follows(answers, model.single, scoring.positive)
    if is_cut and not usual:
        raise AmbiguityError("rival_prediction", "pred", [name], [], name=name)


def plain_score(table: ParsedTable, model: Model, *, confirmed: bool, cut: bool) -> None:
    """With no prediction beside it, a score's values must not belie its name."""
    if model.pred or len(model.score) > 1:
        return
    name = model.score[0]
    if "confidence" in kinds(name) and table[name].within(0.5, 1) and not confirmed:
        raise AmbiguityError("lone_confidence", "score", [name], [])
    if is_logit(name) and model.whole and len(table.lines) < FEW_ROWS and not cut:
        raise AmbiguityError("logit_or_probability", "threshold", ["0", "0.5"], [], name=name)


def doubts(table: ParsedTable, truth: str, free: list[str]) -> Iterator[Message]:
    """Point out whatever the user may have expected to be read otherwise."""
    if may_be_measured(table, truth):
        yield Message("measured", name=truth)
    labels = table[truth].labels
    joined = [x for x in labels if len(set(re.split(r" ?[|;,] ?", x)) & labels) > 1]
    if joined := joined or [x for x in labels if re.fullmatch(r"\[.+[, ].+\]", x)]:
        yield Message("joined_labels", label=min(joined))
    for name in free:
        if (is_group(name) or "model" in kinds(name)) and holds_groups(table[name]):
            yield Message("pooled", name=name, count=len(table[name].labels))
        if is_only(name, "weight") and table[name].numbers is not None:
            yield Message("weights", name=name)
