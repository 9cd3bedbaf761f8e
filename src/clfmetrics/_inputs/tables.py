"""Tables with a column of scores for each class: which column is whose."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clfmetrics._errors import InputError, listing
from clfmetrics._inputs.arrays import as_array
from clfmetrics._inputs.labels import Label, Labels, check_one_kind, label_list

ScoreTable = ArrayLike | Mapping[Any, ArrayLike]


def column_names(table: Any) -> list[Any]:
    """List the keys of a mapping, or the names of a data frame's several columns."""
    if isinstance(table, Mapping):
        return list(table)
    names = list(getattr(table, "columns", ()))
    return names if len(names) > 1 else []


def as_table(values: Any, name: str) -> Any:
    """Keep columns that have names as they are, and make an array of anything else."""
    return values if column_names(values) else as_array(values, name)


def is_one_column(table: Any) -> bool:
    """Tell whether a result of `as_table` has a single score for each row."""
    return isinstance(table, np.ndarray) and (table.ndim != 2 or table.shape[1] == 1)


def class_columns(
    table: Any, occurring: Sequence[Label], labels: Labels | None, name: str
) -> dict[str, Any]:
    """Put every column under its class, as text: a CSV header can name class 1 only "1"."""
    classes = occurring if labels is None else label_list(labels)
    check_one_kind([*occurring, *classes], "y_true and labels=")
    named = {str(key): table[key] for key in column_names(table)}
    is_by_name = labels is None or any(str(label) in named for label in classes)
    if isinstance(table, Mapping) or (named and is_by_name):
        return named
    array = as_array(table, name)
    fix = "List the class of each column in labels=, such as labels=model.classes_."
    if array.shape[1] != len(classes):
        raise InputError(
            f"{name} has {array.shape[1]} columns for {len(classes)} classes "
            f"({listing(classes)}). {fix}"
        )
    if labels is None and isinstance(classes[0], str):
        raise InputError(f"Which column of {name} is for which of {listing(classes)}? {fix}")
    return dict(zip(map(str, classes), array.T, strict=True))


def check_has_columns(columns: Mapping[str, Any], wanted: Sequence[Label], name: str) -> None:
    """Refuse a result of `class_columns` that lacks one of these classes."""
    if missing := [label for label in wanted if str(label) not in columns]:
        raise InputError(
            f"{name} has no column for class {listing(missing)}; it has {listing(columns)}. Name "
            "each column after its class, or pass an array and list its columns' classes in "
            "labels=."
        )
