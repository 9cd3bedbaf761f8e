"""Check a reading against itself. What would change the answer is a question; the rest, a note."""

import re
from collections.abc import Iterator

import numpy as np

from clfmetrics.files._messages import AmbiguityError, FileError, Message
from clfmetrics.files._parse.cells import number
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.classes import UNKNOWN, Classes
from clfmetrics.files._roles.models import FEW_ROWS, Model, auc, follows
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
    prose = [label for label in top if label.count(" ") > 2 and classes.key(label) not in true]
    if len(prose) > len(top) / 2 and true.isdisjoint(predicted):
        raise FileError("free_text", name=pred, text=prose[0])
    require_classes(table, pred)
    numeric = all(key.removeprefix("-").isdecimal() for key in true | predicted)
    shifted = numeric and any({str(int(k) + step) for k in true} == predicted for step in (-1, 1))
    other_pair = len(true) == len(predicted) == 2 and true != predicted
    if len(true) > 1 and predicted and (true.isdisjoint(predicted) or shifted or other_pair):
        found = [sorted(table[name].labels) for name in (truth, pred)]
        raise FileError("other_labels", truth=truth, pred=pred, true=found[0], predicted=found[1])


def no_stray_class(table: ParsedTable, truth: str, pred: list[str]) -> None:
    """A row that is unlike all the others may be a heading or a total, not a rare class."""
    column, answers = table[truth], [table[name] for name in pred if table[name].cells]
    if not len(column) > 2 * (len(column.labels) - 1) > 2:
        return
    numeric = sum(number(label) is not None for label in column.labels)
    lone = np.flatnonzero((np.bincount(column.codes) == 1)[column.codes]).tolist()
    for row in lone:
        label = column.spellings[column.codes[row]]
        value, blank = number(label), [not each.cells[each.codes[row]] for each in answers]
        unlike = numeric == (len(column.labels) - 1 if value is None else 1)
        if row == len(column) - 1:  # a sum, or a word with nothing or only itself beside it
            is_sum = column.numbers is not None and np.nansum(column.numbers[:-1]) == value
            beside = {each.spellings[each.codes[row]] for each in answers}
            is_bare = (all(blank) and any(blank)) or (beside == {label} and len(lone) == 1)
            unlike |= bool(is_sum) or (value is None and is_bare)
        alone = ((each.codes == each.codes[row]).sum() == 1 for each in answers)
        if unlike and label in column.labels and (all(blank) or all(alone)):
            line = int(table.lines[row])
            raise AmbiguityError("stray_class", "na", [label], table.names, line=line, label=label)


def no_subtotals(table: ParsedTable, truth: str, pred: list[str]) -> None:
    """Among 0s and 1s, a larger number that adds up the rows on one side of it is no class."""
    columns = [
        np.nan_to_num(v) for name in (truth, *pred) if (v := table[name].numbers) is not None
    ]
    if not len(columns) > len(pred) > 0:
        return
    odd = np.flatnonzero(np.max(columns, axis=0) > 1)
    if not 0 < len(odd) <= len(table.lines) / 4:
        return
    values = np.column_stack(columns)
    between = np.add.reduceat(np.vstack([0 * values[0], values]), [0, *np.add(odd, 1)])
    between[1:] -= values[odd]
    sums = (values[odd] == between[:-1]).all(axis=1) | (values[odd] == between[1:]).all(axis=1)
    # Few rows of a small third class could add up by chance, but not all of them.
    if sums[:-1].all() and sums.any() and values[odd].max() > 2:
        raise FileError("subtotal", line=int(table.lines[odd[sums.argmax()]]))


def own_score(model: Model, positive: int, *, confirmed: bool) -> Iterator[Message]:
    """A prediction follows from its score. A few exceptions come from rounding or calibration."""
    if (
        model.y_pred is None
        or model.y_score is None
        or follows(model.y_pred, model.y_score, positive)
    ):
        return
    answered = model.y_pred != UNKNOWN
    if len(np.unique(model.y_pred[answered])) < 2:
        return
    if model.single is None:
        agreement = float((model.y_score.argmax(axis=1) == model.y_pred)[answered].mean())
    else:
        agreement = auc(model.y_pred, model.single, positive).value
    if agreement < RELATED and not confirmed:
        raise AmbiguityError("unrelated", "score", model.score, [], pred=model.pred)
    yield Message("disagreement", pred=model.pred, score=model.score)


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
