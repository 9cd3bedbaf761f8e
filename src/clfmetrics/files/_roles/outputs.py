"""Which columns hold the predictions and the scores."""

from collections import defaultdict

import numpy as np

from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._parse.cells import fold, number
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.classes import NO, YES, Classes, share_labels
from clfmetrics.files._roles.names import (
    TRUE_CLASS,
    is_group,
    is_logit,
    is_only,
    kinds,
    names_answer,
    names_output,
    qualifier,
    truth_rank,
    words,
)

Family = dict[str, str]  # one model's columns of scores, by the key of their class


def choose_predictions(table: ParsedTable, free: list[str], truth: str) -> list[str]:
    """The columns that are named as predictions and hold the truth's classes."""

    def fits(name: str) -> bool:
        column = table[name]
        alike = column.holds_labels and column.fractional <= table[truth].fractional
        return alike and share_labels(table[truth], column)

    # With y_true_a and y_true_b in the file, y_pred_b says nothing about the first.
    others = {qualifier(name) for name in free if truth_rank(name) == 3} - {qualifier(truth), ()}
    named = [
        n for n in free if names_answer(n) and "pred" in kinds(n) and qualifier(n) not in others
    ]
    if fitting := list(filter(fits, named)):
        return fitting
    plain = [n for n in named if not table[n].fractional and (table[n].labels or table[n].text)]
    if unfitting := [n for n in plain if not table[n].is_index or not qualifier(n)]:
        return unfitting  # to be refused, with the cause
    # Beside a score, "model" may number stacked models, and bert_label goes with bert_score.
    scored = {qualifier(name) for name in free if names_output(name)}
    if len(table.names) == 2 and not scored:  # there is nothing else for it to be
        return list(filter(fits, free))
    unclear = (
        name
        for name in free
        if names_answer(name)
        or (is_only(name, "model") and not scored)
        or ("label" in kinds(name) and qualifier(name) in scored | {()} and not names_output(name))
    )
    return list(filter(fits, unclear))


def class_columns(table: ParsedTable, names: list[str], classes: Classes) -> list[Family]:
    """Families of columns named after classes, as ``p_cat`` and ``p_dog``. May add classes."""
    spelled = {words(w): key for key, label in classes.names.items() for w in (label, fold(label))}
    synonyms = [word for word in YES | NO if len(word) > 1 or word.isdecimal()]
    spelled |= {words(w): classes.key(w) for w in synonyms if classes.key(w) in classes.names}
    families = _families(table, names, spelled)
    # Classes 1 to k, and columns numbered from 0, as a data frame of predict_proba has them.
    shifted: dict[tuple[str, ...], str] = {(str(i),): str(i + 1) for i in range(len(classes.names))}
    if set(shifted.values()) == classes.names.keys():
        whole = {lead for lead, family in families.items() if len(family) == len(shifted)}
        for lead, family in _families(table, names, shifted).items():
            if len(family) == len(shifted) and lead not in whole:
                families[lead] = family
    found = [f for f in families.values() if len(f) > 1 or not kinds(*f.values()) >= TRUE_CLASS]
    table.load(name for family in found for name in family.values())
    scored = [family for family in found if any(table[n].fractional for n in family.values())]
    scored = [family for family in scored if not _are_models(table, family)]
    known = len(classes.names)
    classes.add([label for family in scored for label in _unseen(table, names, family, classes)])
    return class_columns(table, names, classes) if len(classes.names) > known else scored


def _families(
    table: ParsedTable, names: list[str], spelled: dict[tuple[str, ...], str]
) -> dict[str, Family]:
    families: defaultdict[str, Family] = defaultdict(dict)
    for name in names:
        parts = () if name in table.unnamed else words(name)
        cuts = [(parts[:i], parts[i:]) for i in range(len(parts))]
        cuts += [(parts[i:], parts[:i]) for i in range(len(parts) - 1, 0, -1)]
        for rest, label in cuts:
            lead = " ".join(rest)  # nothing, "class" or "xgb prob", but not "is" or "y"
            if label in spelled and (not lead or names_output(lead) or is_only(lead, "label")):
                families[lead].setdefault(spelled[label], name)
                break
    return families


def _are_models(table: ParsedTable, family: Family) -> bool:
    """Whether two numbered scores rise together, as two classes' do only if they are logits."""
    columns = [values for name in family.values() if (values := table[name].numbers) is not None]
    if len(columns) != 2 or not all(key.isdecimal() for key in family):
        return False
    with np.errstate(all="ignore"):
        first, second = (values - np.nanmean(values) for values in columns)
        together = bool(np.nansum(first * second) > 0)
    return together and not any(is_logit(name) and "0" in words(name) for name in family.values())


def _unseen(table: ParsedTable, names: list[str], family: Family, classes: Classes) -> list[str]:
    """Beside ``p_cat`` and ``p_dog``, ``p_fox`` is a class too, though no row belongs to it."""
    prefix = min(name[: -len(classes.names[key])] for key, name in family.items())
    members = [name for name in names if name.startswith(prefix)]
    if not (len(members) > len(family) == len(classes.names) > 1 and names_output(prefix)):
        return []
    table.load(members)
    shares = [table[name].numbers for name in members if table[name].within(0, 1)]
    whole = len(shares) == len(members) and np.allclose(np.sum(np.array(shares), 0), 1, atol=0.02)
    return [name.removeprefix(prefix) for name in members] if whole else []


def choose_scores(
    table: ParsedTable, free: list[str], pred: list[str], *, needed: bool
) -> list[str]:
    """The columns named as scores. A ``credit_score`` is a feature unless it runs from 0 to 1."""
    models = {qualifier(name) for name in pred} | {()}

    def is_score(name: str) -> bool:
        column, found = table[name], kinds(name)
        own = "score" in found and qualifier(name) in models
        if own or found & {"probability", "confidence"}:
            numeric = [number(text) is not None for text in table.peek(name).labels]
            # A stray word in a column of scores deserves an error, not silence.
            return column.numbers is not None or 2 * sum(numeric) >= len(numeric) > 0
        return column.fractional and bool(column.within(0, 1) or found & {"pred", "model"})

    scores = [n for n in free if (names_output(n) or "model" in kinds(n)) and is_score(n)]
    firm = [name for name in scores if kinds(name) != {"score"} or qualifier(name) in models]
    if any(kinds(name) & {"probability", "pred"} for name in firm):
        return firm
    if scores or not needed:
        return scores
    rest = [n for n, column in table.survey(free).items() if not (column.is_index or is_group(n))]
    alone = len(rest) == 1 and table[rest[0]].fractional
    return rest if alone and (table[rest[0]].within(0, 1) or names_output(rest[0])) else []


def ask_for_output(table: ParsedTable, free: list[str], truth: str) -> FileError:
    """What to say when no column is named as a prediction or a score."""
    if may_be_measured(table, truth):
        return FileError("regression", name=truth)
    columns = table.survey(free)
    if candidates := [n for n in free if share_labels(columns[n], table[truth])]:
        return AmbiguityError("which_prediction", "pred", candidates, [])
    if numeric := [n for n in free if columns[n].numbers is not None and not columns[n].is_index]:
        return AmbiguityError("which_score", "score", numeric, [])
    return AmbiguityError("no_prediction", "pred", table.names, [])


def may_be_measured(table: ParsedTable, name: str) -> bool:
    """Whether the classes are so many different numbers that they may be counts or prices."""
    return table[name].numbers is not None and len(table[name].labels) > 20
