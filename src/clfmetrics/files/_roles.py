"""Decide which columns hold the predictions and the scores."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from clfmetrics.files._classes import NO, YES, Classes
from clfmetrics.files._column import number, tidy
from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._names import (
    TRUE_CLASS,
    is_group,
    is_only,
    kinds,
    names_output,
    qualifier,
    truth_rank,
    words,
)
from clfmetrics.files._table import ParsedTable
from clfmetrics.files._truth import holds_predictions, is_index, sharing_labels


def find_column(table: ParsedTable, name: str, role: str) -> str:
    """The column that the user means, who may have typed it in another case or by number."""
    if name in table.names:
        return name
    alike = [other for other in table.names if other.casefold() == tidy(name).casefold()]
    if len(alike) == 1:
        return alike[0]
    if name.isdecimal() and 0 < int(name) <= len(table.names):
        return table.names[int(name) - 1]
    raise AmbiguityError("no_such_column", role, table.names, table.names, name=name)


def choose_predictions(table: ParsedTable, free: list[str], truth: str) -> list[str]:
    """The columns that are named as predictions and hold classes."""

    def fits(name: str) -> bool:
        return table[name].holds_labels and bool(sharing_labels(table, [truth], [name]))

    named = [name for name in free if "pred" in kinds(name) and names_output(name)]
    # With y_true_a and y_true_b in the file, y_pred_b says nothing about the first.
    others = {qualifier(name) for name in free if truth_rank(name) == 3} - {qualifier(truth)}
    named = [name for name in named if qualifier(name) not in others - {()}]
    labelled = [name for name in named if kinds(name).isdisjoint({"probability", "score"})]
    alike = [name for name in labelled if table[name].fractional <= table[truth].fractional]
    if fitting := list(filter(fits, alike)):
        return fitting
    if unfitting := [n for n in labelled if holds_predictions(table, n) and not is_index(table, n)]:
        return unfitting  # to be refused, with both sets of labels in the message
    unclear = [name for name in free if kinds(name) & {"label", "model"} and not names_output(name)]
    if any(map(names_output, free)):  # beside a score, "model" may well number stacked models
        unclear = [name for name in unclear if not is_group(name)]
    elif len(table.names) == 2 and free and fits(free[0]):  # there is nothing else for it to be
        return free
    return [n for n in unclear if ("model" in kinds(n) or not qualifier(n)) and fits(n)]


def class_columns(
    table: ParsedTable, names: Iterable[str], classes: Classes
) -> list[dict[str, str]]:
    """Families of columns named after classes, as ``p_cat`` and ``p_dog``, by each class's key."""
    spelled = {words(label): key for key, label in classes.names.items()}
    synonyms = [word for word in YES | NO if len(word) > 1 or word.isdecimal()]
    spelled |= {words(w): classes.key(w) for w in synonyms if classes.key(w) in classes.names}
    families: defaultdict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for name in names:
        parts = () if name in table.unnamed else words(name)
        cuts = [(parts[:i], parts[i:]) for i in range(len(parts))]
        cuts += [(parts[i:], parts[:i]) for i in range(len(parts) - 1, 0, -1)]
        for rest, label in cuts:
            lead = " ".join(rest)  # nothing, "class" or "xgb prob", but not "is" or "y"
            if label in spelled and (not lead or names_output(lead) or is_only(lead, "label")):
                families[rest].setdefault(spelled[label], name)
                break
    found = [f for f in families.values() if len(f) > 1 or not kinds(*f.values()) >= TRUE_CLASS]
    table.load(name for family in found for name in family.values())
    scored = [family for family in found if any(table[n].fractional for n in family.values())]
    return [family for family in scored if not _agree(table, family)]


def _agree(table: ParsedTable, family: dict[str, str]) -> bool:
    """Whether two numbered columns rise together, as two models do and two classes do not."""
    columns = [values for name in family.values() if (values := table[name].numbers) is not None]
    if len(columns) != 2 or not all(key.isdecimal() for key in family):
        return False
    with np.errstate(all="ignore"):
        first, second = (values - np.nanmean(values) for values in columns)
        return bool(np.nansum(first * second) > 0)


def choose_scores(table: ParsedTable, free: list[str], *, needed: bool) -> list[str]:
    """The columns named as scores. A ``credit_score`` is a feature unless it runs from 0 to 1."""

    def is_score(name: str) -> bool:
        column, plain = table[name], not qualifier(name)
        if kinds(name) & {"probability", "confidence"} or (plain and "score" in kinds(name)):
            return column.numbers is not None or _mostly_numbers(table, name)
        bounded = column.within(0, 1) or kinds(name) & {"pred", "model"}
        return column.fractional and bool(bounded)

    scores = [n for n in free if (names_output(n) or "model" in kinds(n)) and is_score(n)]
    firm = [name for name in scores if kinds(name) != {"score"} or not qualifier(name)]
    if any(kinds(name) & {"probability", "pred"} for name in firm):
        scores = firm
    if scores or not needed:
        return scores
    table.load(free)
    rest = [name for name in free if not is_index(table, name) and not is_group(name)]
    alone = len(rest) == 1 and table[rest[0]].fractional
    return rest if alone and (table[rest[0]].within(0, 1) or names_output(rest[0])) else []


def _mostly_numbers(table: ParsedTable, name: str) -> bool:
    """Whether a stray word spoils a column of scores, which deserves an error, not silence."""
    numeric = [number(text) is not None for text in table.peek(name).labels]
    return 2 * sum(numeric) >= len(numeric) > 0


def ask_for_output(table: ParsedTable, free: list[str], truth: str) -> FileError:
    """What to say when no column is named as a prediction or a score."""
    if may_be_measured(table, truth):
        return FileError("regression", name=truth)
    table.load(free)
    if candidates := sharing_labels(table, free, [truth]):
        return AmbiguityError("which_prediction", "pred", candidates, table.names)
    numeric = [n for n in free if table[n].numbers is not None and not is_index(table, n)]
    if numeric:
        return AmbiguityError("which_score", "score", numeric, table.names)
    return AmbiguityError("no_prediction", "pred", table.names, table.names)


def may_be_measured(table: ParsedTable, name: str) -> bool:
    """Whether the classes are so many different numbers that they may be counts or prices."""
    return table[name].numbers is not None and len(table[name].labels) > 20
