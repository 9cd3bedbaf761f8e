"""Decide which columns hold the truth, the predictions, the scores and the groups.

A column is taken only if its name and its values agree. Otherwise the user is asked.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from clfmetrics.files._classes import Classes
from clfmetrics.files._column import MAX_CLASSES, tidy
from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._names import is_only, kinds, names_output, qualifier, truth_rank, words
from clfmetrics.files._table import Table

MAX_GROUPS = 100


def find_column(table: Table, name: str, role: str) -> str:
    """The column that the user means, who may have typed it in another case or by number."""
    if name in table.names:
        return name
    alike = [other for other in table.names if other.casefold() == tidy(name).casefold()]
    if len(alike) == 1:
        return alike[0]
    if name.isdecimal() and 0 < int(name) <= len(table.names):
        return table.names[int(name) - 1]
    raise AmbiguityError("no_such_column", role, table.names, table.names, name=name)


def choose_truth(table: Table, free: list[str], pred: list[str], outputs: list[str]) -> str:
    """The truth among the ``free`` columns, given the user's ``pred`` and the likely outputs."""
    named = [name for name in free if truth_rank(name)]
    usable = [name for name in named if table[name].holds_labels]
    best = max(map(truth_rank, usable), default=0)
    for name in named:
        if truth_rank(name) > max(best, 1) and table[name].fractional:
            require_classes(table, name)
    candidates = [name for name in usable if truth_rank(name) == best]
    predictions = pred or [name for name in outputs if _holds_predictions(table, name)]
    free = [name for name in free if name not in outputs]
    if best < 2:  # "churn" beside "churn_pred"
        stems = {qualifier(name) for name in pred + outputs} - {()}
        paired = [n for n in free if words(n) in stems and table[n].holds_labels]
        if len(paired) == 1:
            return paired[0]
        candidates = []
    if len(candidates) > 1 and predictions:
        candidates = _sharing_labels(table, candidates, predictions) or candidates
    firm = [name for name in candidates if kinds(name) & {"truth", "target"}]
    if len(firm) == 1 and not predictions:  # the "label" beside it is then the prediction
        return firm[0]
    if len(candidates) == 1:
        if firm or predictions or not _may_be_prediction(table, candidates[0], outputs):
            return candidates[0]
        raise _ask_for_truth(table, free, [], "label_or_prediction", name=candidates[0])
    if candidates:
        raise AmbiguityError("which_truth", "true", candidates, table.names)
    return _truth_by_values(table, free, predictions)


def _holds_predictions(table: Table, name: str) -> bool:
    return table[name].holds_labels and not table[name].fractional and "pred" in kinds(name)


def _sharing_labels(table: Table, names: list[str], predictions: list[str]) -> list[str]:
    def shares(name: str) -> bool:
        classes = Classes(table[name])
        return any(_mostly_among(classes.keys(table[p]), set(classes.names)) for p in predictions)

    return [name for name in names if table[name].holds_labels and shares(name)]


def _mostly_among(keys: set[str], others: set[str]) -> bool:
    return 2 * len(keys & others) >= len(keys) > 0


def _may_be_prediction(table: Table, name: str, outputs: list[str]) -> bool:
    """Whether a lone "label" goes with a score as a model's own label does."""
    labels = table[name]
    for output in outputs:
        scores = table[output].numbers
        if scores is None or not table[output].fractional or words(output) == ("p",):
            continue
        if table[output].within(0.5, 1) or (len(labels.labels) > 2 and len(outputs) == 1):
            return True
        # Perfect models are rare; in a handful of rows they prove nothing.
        cut = len(np.unique(2 * labels.codes + (scores >= 0.5))) == len(labels.spellings) == 2
        if cut and len(scores) > 30:
            return True
    return False


def _truth_by_values(table: Table, free: list[str], predictions: list[str]) -> str:
    """With no telling name, take a column only if nothing else could be the truth."""
    table.load(free)
    rest = [name for name in free if not _is_index(table, name) and not is_group(name)]
    labelled = [name for name in rest if table[name].holds_labels]
    if predictions:
        matching = _sharing_labels(table, labelled, predictions)
        if len(matching) == 1 and (len(rest) == 1 or table[matching[0]].numbers is None):
            return matching[0]
    elif len(labelled) == 1 and len(table[labelled[0]].labels) == 2:
        others = [name for name in table.names if name != labelled[0]]
        if sum(not _is_index(table, name) for name in others) == 1:
            return labelled[0]
    raise _ask_for_truth(table, rest, predictions, "which_truth")


def _ask_for_truth(
    table: Table, free: list[str], predictions: list[str], question: str, **details: object
) -> AmbiguityError:
    table.load(free)
    candidates = [n for n in free if table[n].holds_labels and not _is_index(table, n)]
    if predictions:
        candidates = _sharing_labels(table, candidates, predictions)
    question = question if candidates else "no_truth"
    return AmbiguityError(question, "true", candidates or table.names, table.names, **details)


def _is_index(table: Table, name: str) -> bool:
    column = table[name]
    distinct = not column.spellings or len(column.spellings) == len(table.lines) > 2
    return distinct and not column.fractional


def require_classes(table: Table, name: str) -> None:
    """Refuse a column of labels that holds measurements, ids or nothing."""
    column = table[name]
    if column.holds_labels:
        return
    if column.fractional:
        raise FileError("regression", name=name)
    if column.spellings and not column.labels:
        raise FileError("empty_column", name=name)
    raise FileError("too_many_labels", name=name, limit=MAX_CLASSES)


def choose_predictions(table: Table, free: list[str], truth: str) -> list[str]:
    """The columns that are named as predictions and hold classes."""
    classes = Classes(table[truth])

    def fits(name: str) -> bool:
        keys = classes.keys(table[name])
        return table[name].holds_labels and _mostly_among(keys, set(classes.names))

    named = [name for name in free if "pred" in kinds(name)]
    # With y_true_a and y_true_b in the file, y_pred_b says nothing about the first.
    others = {qualifier(name) for name in free if truth_rank(name) == 3} - {qualifier(truth)}
    named = [name for name in named if qualifier(name) not in others - {()}]
    labelled = [name for name in named if kinds(name).isdisjoint({"probability", "score"})]
    if fitting := [
        n for n in labelled if fits(n) and table[n].fractional <= table[truth].fractional
    ]:
        return fitting
    if unfitting := [
        n for n in labelled if _holds_predictions(table, n) and not _is_index(table, n)
    ]:
        return unfitting  # to be refused, with both sets of labels in the message
    unclear = [name for name in free if kinds(name) & {"label", "model"} and not names_output(name)]
    return [n for n in unclear if ("model" in kinds(n) or not qualifier(n)) and fits(n)]


def class_columns(table: Table, names: Iterable[str], classes: Classes) -> list[dict[str, str]]:
    """Families of columns named after classes, as ``p_cat`` and ``p_dog``, by each class's key."""
    spelled = {words(label): key for key, label in classes.names.items()}
    spelled |= {(key,): key for key in classes.names if key in ("0", "1")}
    families: defaultdict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for name in names:
        parts = words(name)
        cuts = [(parts[:i], parts[i:]) for i in range(len(parts))]
        cuts += [(parts[i:], parts[:i]) for i in range(len(parts) - 1, 0, -1)]
        for rest, label in cuts:
            if label in spelled and (not qualifier(" ".join(rest)) or names_output(" ".join(rest))):
                families[rest].setdefault(spelled[label], name)
                break
    table.load(name for family in families.values() for name in family.values())
    return [
        family
        for family in families.values()
        if any(table[name].fractional for name in family.values()) and not _agree(table, family)
    ]


def _agree(table: Table, family: dict[str, str]) -> bool:
    """Whether two numbered columns rise together, as two models do and two classes do not."""
    columns = [values for name in family.values() if (values := table[name].numbers) is not None]
    if len(columns) != 2 or not all(key.isdecimal() for key in family):
        return False
    with np.errstate(all="ignore"):
        first, second = (values - np.nanmean(values) for values in columns)
        return bool(np.nansum(first * second) > 0)


def choose_scores(table: Table, free: list[str], *, needed: bool) -> list[str]:
    """The columns named as scores. A ``credit_score`` is a feature unless it runs from 0 to 1."""

    def is_score(name: str) -> bool:
        column, plain = table[name], not qualifier(name)
        if kinds(name) & {"probability", "confidence"} or (plain and "score" in kinds(name)):
            return column.numbers is not None or column.fractional or _mostly_numbers(table, name)
        bounded = column.within(0, 1) or kinds(name) & {"pred", "model"}
        return column.fractional and bool(bounded)

    scores = [n for n in free if (names_output(n) or "model" in kinds(n)) and is_score(n)]
    firm = [name for name in scores if kinds(name) != {"score"} or not qualifier(name)]
    if any(kinds(name) & {"probability", "pred"} for name in firm):
        scores = firm
    if scores or not needed:
        return scores
    table.load(free)
    rest = [name for name in free if not _is_index(table, name) and not is_group(name)]
    alone = len(rest) == 1 and table[rest[0]].fractional
    return rest if alone and (table[rest[0]].within(0, 1) or names_output(rest[0])) else []


def _mostly_numbers(table: Table, name: str) -> bool:
    """Whether a stray word spoils a column of scores, which deserves an error, not silence."""
    column = table[name]
    return not column.spellings or sum(text[:1].isdigit() for text in column.spellings) > 2


def ask_for_output(table: Table, free: list[str], truth: str) -> AmbiguityError:
    """The question to put when no column is named as a prediction or a score."""
    table.load(free)
    if candidates := _sharing_labels(table, free, [truth]):
        return AmbiguityError("which_prediction", "pred", candidates, table.names)
    numeric = [n for n in free if table[n].numbers is not None and not _is_index(table, n)]
    if numeric:
        return AmbiguityError("which_score", "score", numeric, table.names)
    return AmbiguityError("no_prediction", "pred", table.names, table.names)


def is_group(name: str) -> bool:
    """Whether a name is that of a fold, a split or a model."""
    return is_only(name, "group") or is_only(name, "model")


def likely_groups(table: Table, free: list[str]) -> list[str]:
    """The columns that seem to stack several folds or models."""
    return [n for n in free if is_group(n) and 1 < len(table[n].labels) <= MAX_GROUPS]
