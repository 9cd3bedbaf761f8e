"""Which column holds the truth."""

import numpy as np

from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._parse.cells import number
from clfmetrics.files._parse.column import MAX_CLASSES, Column
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.classes import share_labels
from clfmetrics.files._roles.names import (
    is_group,
    kinds,
    may_be_flag,
    names_answer,
    names_output,
    qualifier,
    truth_rank,
)


def choose_truth(table: ParsedTable, free: list[str], given: dict[str, list[str]]) -> str:
    """The sole candidate of the firmest kind: by name, by its prediction's name, or by values."""
    outputs = [*filter(names_output, free), *given.get("score", [])]
    answers = given.get("pred") or [
        name for name in free if names_answer(name) and _holds_answers(table[name])
    ]
    rest = [name for name in free if name not in {*outputs, *answers}]
    flags = [name for name in rest if may_be_flag(name) and _is_flag(table, name, rest, answers)]
    named = {name: rank for name in rest if (rank := truth_rank(name)) > 1 and name not in flags}
    best = max((rank for name, rank in named.items() if table[name].holds_labels), default=0)
    for name, rank in named.items():
        submitted = not outputs and table[name].within(0, 1)  # as in a competition's id,target
        if rank > best and table[name].fractional and not submitted:
            require_classes(table, name)
    stems = {qualifier(name) for name in answers + outputs} - {()}  # churn, by churn_pred
    paired = [name for name in rest if qualifier(name) in stems and table[name].holds_labels]
    if not best:
        lone = len(paired) == 1
        return paired[0] if lone else _by_values(table, rest, answers, outputs, list(named))
    candidates = [name for name in named if named[name] == best and table[name].holds_labels]
    if best == 2 and answers:  # such a name is no firmer than the prediction's own
        first = table[candidates[0]].codes
        candidates += [n for n in paired if n not in candidates and (table[n].codes != first).any()]
    candidates = [n for n in candidates if _fits(table[n], table, answers)] or candidates
    firm = [name for name in candidates if kinds(name) & {"truth", "target"}]
    predicted = given.get("pred") or any("pred" in kinds(name) for name in answers)
    if len(firm) == 1 and not predicted:  # the "label" beside it is then the prediction
        return firm[0]
    name = _sole(table, candidates)
    if firm or answers or not any(_goes_with(table[name], table[o], outputs) for o in outputs):
        return name
    raise _ask(table, rest, [], [], name)


def _holds_answers(column: Column) -> bool:
    return column.holds_labels and not column.fractional


def _fits(truth: Column, table: ParsedTable, answers: list[str]) -> bool:
    return any(share_labels(truth, table[name]) for name in answers)


def _is_flag(table: ParsedTable, name: str, others: list[str], answers: list[str]) -> bool:
    """Whether a column's values follow from a prediction and another possible truth."""
    truths = table.survey([n for n in others if not (may_be_flag(n) or "aside" in kinds(n))])
    for truth in (n for n, column in truths.items() if _fits(column, table, answers)):
        for answer in (n for n in answers if table[n].cells and table[name].cells):
            cases = table[truth].codes.astype(np.int64) << 16 | table[answer].codes
            if len(np.unique(cases << 16 | table[name].codes)) == len(np.unique(cases)):
                return True
    return False


def _sole(table: ParsedTable, candidates: list[str]) -> str:
    """The one candidate, or either of two that say the same, as label_id and label_name do."""
    if len(candidates) == 1:
        return candidates[0]
    ids, names, *more = sorted(candidates, key=lambda name: table[name].numbers is None)
    pairs = np.unique(table[ids].codes.astype(np.int32) << 16 | table[names].codes)
    same = len(pairs) == len(table[ids].cells) == len(table[names].cells)
    if same and not more and table[ids].numbers is not None and table[names].numbers is None:
        return ids if len(pairs) == 2 else names  # 0 and 1 say which class is positive
    likeliest = sorted(candidates, key=may_be_flag)
    raise AmbiguityError("which_truth", "true", likeliest, [])


def _goes_with(labels: Column, score: Column, outputs: list[str]) -> bool:
    """Whether a lone "label" goes with a score as a model's own label does."""
    if score.numbers is None or not score.fractional:
        return False
    if score.within(0.5, 1) or (len(labels.labels) > 2 and len(outputs) == 1):
        return True
    cut = len(np.unique(2 * labels.codes + (score.numbers >= 0.5))) == len(labels.cells) == 2
    return cut and len(labels) > 30  # perfect models are rare; a handful of rows proves nothing


def _by_values(
    table: ParsedTable, free: list[str], answers: list[str], outputs: list[str], vetoed: list[str]
) -> str:
    """With no telling name, take a column only if nothing else could be the truth."""
    columns = table.survey([name for name in free if not is_group(name)])
    rest = [name for name, column in columns.items() if not column.is_index]
    labelled = [name for name in rest if columns[name].holds_labels]
    if answers:
        fitting = [name for name in labelled if _fits(columns[name], table, answers)]
        if len(fitting) == 1 and (len(rest) == 1 or columns[fitting[0]].numbers is None):
            return fitting[0]
    elif len(labelled) == 1 and len(columns[labelled[0]].labels) == 2:
        others = len(table.names) - 1 - (len(columns) - len(rest))  # less the indices
        if others == 1:
            return labelled[0]
    for name in vetoed:
        if not table[name].fractional:
            require_classes(table, name)
    raise _ask(table, rest, answers, outputs)


def _ask(
    table: ParsedTable, free: list[str], answers: list[str], outputs: list[str], suspect: str = ""
) -> AmbiguityError:
    """Offer the columns that could be the truth, first those that the model seems to know."""
    columns = {n: c for n, c in table.survey(free).items() if c.holds_labels and not c.is_index}
    names = [name for name in columns if not answers or _fits(columns[name], table, answers)]
    if answers or outputs:
        names.sort(key=lambda name: -_explained(columns[name], table[(answers + outputs)[0]]))
    question = "no_truth" if not names else "label_or_prediction" if suspect else "unnamed_truth"
    return AmbiguityError(question, "true", names or table.names, [], name=suspect)


def _explained(labels: Column, output: Column) -> float:
    """The share of an output's variance that lies between the classes, less for many classes."""
    if not (output.cells or output.numbers is not None):
        return 0
    values = output.codes.astype(np.float64) if output.numbers is None else output.numbers
    values = np.nan_to_num(values[: len(labels)], posinf=0, neginf=0)
    codes, values = labels.codes[: len(values)], values - values.mean()
    between = (np.bincount(codes, values) ** 2 / np.bincount(codes)).sum()
    return float(between / (values @ values or 1)) / max(len(labels.cells) - 1, 1)


def require_classes(table: ParsedTable, name: str) -> None:
    """Refuse a column of labels that holds measurements, ids or nothing."""
    column = table[name]
    if damaged := [label for label in column.spellings if "\0" in label]:
        raise FileError("nul", line=table.line(name, damaged[0]))
    if column.holds_labels:
        return
    if column.fractional:
        odd = [label for label in column.labels if (number(label) or 0) % 1]
        if len(odd) == 1 < len(column.labels) - 1:
            raise FileError("stray_fraction", name=name, line=table.line(name, *odd), text=odd[0])
        raise FileError("regression", name=name)
    if column.cells and not column.labels:
        raise FileError("empty_column", name=name)
    raise FileError("too_many_labels", name=name, limit=MAX_CLASSES)
