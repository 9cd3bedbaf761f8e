"""Decide which column holds the truth.

A column is taken only if its name and its values agree. Otherwise the user is asked.
"""

import numpy as np

from clfmetrics.files._classes import Classes
from clfmetrics.files._column import MAX_CLASSES
from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._names import is_group, kinds, qualifier, truth_rank
from clfmetrics.files._table import ParsedTable


def choose_truth(table: ParsedTable, free: list[str], pred: list[str], outputs: list[str]) -> str:
    """The truth among the ``free`` columns, given the user's ``pred`` and the likely outputs."""
    named = [name for name in free if truth_rank(name)]
    usable = [name for name in named if table[name].holds_labels]
    best = max(map(truth_rank, usable), default=0)
    for name in named:
        submitted = not outputs and table[name].within(0, 1)  # as in a competition's id,target
        if truth_rank(name) > max(best, 1) and table[name].fractional and not submitted:
            require_classes(table, name)
    candidates = [name for name in usable if truth_rank(name) == best]
    predictions = pred or [name for name in outputs if holds_predictions(table, name)]
    free = [name for name in free if name not in outputs]
    if best < 2:  # "churn" beside "churn_pred"
        stems = {qualifier(name) for name in pred + outputs} - {()}
        paired = [n for n in free if qualifier(n) in stems and table[n].holds_labels]
        if len(paired) == 1:
            return paired[0]
        candidates = []
    if len(candidates) > 1 and predictions:
        candidates = sharing_labels(table, candidates, predictions) or candidates
    firm = [name for name in candidates if kinds(name) & {"truth", "target"}]
    if len(firm) == 1 and not predictions:  # the "label" beside it is then the prediction
        return firm[0]
    if not candidates:
        return _truth_by_values(table, free, predictions)
    name = _only_truth(table, candidates)
    if firm or predictions or not _may_be_prediction(table, name, outputs):
        return name
    raise _ask_for_truth(table, free, [], "label_or_prediction", name=name)


def _only_truth(table: ParsedTable, candidates: list[str]) -> str:
    """The one candidate, or either of two that say the same, as label_id and label_name do."""
    if len(candidates) == 1:
        return candidates[0]
    ids, names, *more = sorted(candidates, key=lambda name: table[name].numbers is None)
    pairs = np.unique(table[ids].codes.astype(np.int32) << 16 | table[names].codes)
    same = len(pairs) == len(table[ids].spellings) == len(table[names].spellings)
    if same and not more and table[ids].numbers is not None and table[names].numbers is None:
        return ids if len(pairs) == 2 else names  # 0 and 1 say which class is positive
    raise AmbiguityError("which_truth", "true", candidates, table.names)


def holds_predictions(table: ParsedTable, name: str) -> bool:
    return table[name].holds_labels and not table[name].fractional and "pred" in kinds(name)


def sharing_labels(table: ParsedTable, names: list[str], predictions: list[str]) -> list[str]:
    """Those of the named columns that have most of the classes of one of the predictions."""

    def shares(name: str) -> bool:
        classes = Classes(table[name])
        predicted = (classes.keys(table[other]) for other in predictions)
        return any(2 * len(keys & classes.names.keys()) >= len(keys) > 0 for keys in predicted)

    return [name for name in names if table[name].holds_labels and shares(name)]


def _may_be_prediction(table: ParsedTable, name: str, outputs: list[str]) -> bool:
    """Whether a lone "label" goes with a score as a model's own label does."""
    labels = table[name]
    for output in outputs:
        scores = table[output].numbers
        if scores is None or not table[output].fractional:
            continue
        if table[output].within(0.5, 1) or (len(labels.labels) > 2 and len(outputs) == 1):
            return True
        # Perfect models are rare; in a handful of rows they prove nothing.
        cut = len(np.unique(2 * labels.codes + (scores >= 0.5))) == len(labels.spellings) == 2
        if cut and len(scores) > 30:
            return True
    return False


def _truth_by_values(table: ParsedTable, free: list[str], predictions: list[str]) -> str:
    """With no telling name, take a column only if nothing else could be the truth."""
    table.load(free)
    rest = [name for name in free if not is_index(table, name) and not is_group(name)]
    labelled = [name for name in rest if table[name].holds_labels]
    if predictions:
        matching = sharing_labels(table, labelled, predictions)
        if len(matching) == 1 and (len(rest) == 1 or table[matching[0]].numbers is None):
            return matching[0]
    elif len(labelled) == 1 and len(table[labelled[0]].labels) == 2:
        others = [name for name in table.names if name != labelled[0]]
        if sum(not is_index(table, name) for name in others) == 1:
            return labelled[0]
    raise _ask_for_truth(table, rest, predictions, "unnamed_truth")


def _ask_for_truth(
    table: ParsedTable, free: list[str], predictions: list[str], question: str, **details: object
) -> AmbiguityError:
    table.load(free)
    candidates = [n for n in free if table[n].holds_labels and not is_index(table, n)]
    if predictions:
        candidates = sharing_labels(table, candidates, predictions)
    question = question if candidates else "no_truth"
    return AmbiguityError(question, "true", candidates or table.names, table.names, **details)


def is_index(table: ParsedTable, name: str) -> bool:
    column = table[name]
    distinct = not column.spellings or len(column.spellings) == len(table.lines) > 2
    return distinct and not column.fractional


def require_classes(table: ParsedTable, name: str) -> None:
    """Refuse a column of labels that holds measurements, ids or nothing."""
    column = table[name]
    if column.holds_labels:
        return
    if column.fractional:
        raise FileError("regression", name=name)
    if column.spellings and not column.labels:
        raise FileError("empty_column", name=name)
    raise FileError("too_many_labels", name=name, limit=MAX_CLASSES)
