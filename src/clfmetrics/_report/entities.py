"""Whole named entities, read from BIO tags by the rules of the CoNLL shared tasks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from clfmetrics._errors import InputError
from clfmetrics._inputs.arrays import Floats, as_array, check_aligned
from clfmetrics._inputs.labels import merge
from clfmetrics._labels.averages import ZeroDivision
from clfmetrics._labels.counts import Counts
from clfmetrics._report.builder import ReportBuilder, ReportOrDict
from clfmetrics._words import Words

Tags = Iterable[str] | Iterable[Iterable[str]]


class _Entity(NamedTuple):
    kind: str
    sentence: int
    start: int
    end: int


def _sentences(tags: Any, name: str) -> list[list[object]]:
    items = tags if isinstance(tags, list | tuple) else as_array(tags, name).tolist()
    if all(isinstance(item, Iterable) and not isinstance(item, str) for item in items):
        return [list(item) for item in items]
    return [list(items)]


def _entities(sentences: list[list[object]], name: str) -> Iterator[_Entity]:
    for number, sentence in enumerate(sentences):
        kind, start = "", 0
        for position, tag in enumerate([*sentence, "O"]):
            if not isinstance(tag, str) or not (
                tag == "O" or (tag[:2] in ("B-", "I-") and tag[2:])
            ):
                raise InputError(
                    f"{name} has {tag!r} in sentence {number} at position {position}. "
                    "Every tag must be 'O', 'B-TYPE' or 'I-TYPE'."
                )
            if tag != f"I-{kind}":
                if kind:
                    yield _Entity(kind, number, start, position)
                kind, start = tag[2:], position


def entity_report(
    y_true: Tags,
    y_pred: Tags,
    *,
    digits: int = 2,
    output_dict: bool = False,
    zero_division: ZeroDivision = "warn",
    lang: str = "en",
) -> ReportOrDict:
    """How many named entities were found whole?

    An entity is a TP only if its type, first token and last token all match. As in the CoNLL
    evaluation, `B-X` always opens an entity, and so does `I-X` unless it continues one of type X.
    The usual single figure is the F1 of the micro average. The options and the result are those
    of `classification_report`.

    Args:
        y_true: The true tags (`O`, `B-TYPE`, `I-TYPE`): a list of sentences, or one sentence.
        y_pred: The predicted tags, for the same tokens.
    """
    truth, prediction = _sentences(y_true, "y_true"), _sentences(y_pred, "y_pred")
    check_aligned(y_true=y_true, y_pred=y_pred)
    for number, (true_tags, predicted_tags) in enumerate(zip(truth, prediction, strict=False)):
        if len(true_tags) != len(predicted_tags):
            raise InputError(
                f"Sentence {number} has {len(true_tags)} tags in y_true but "
                f"{len(predicted_tags)} in y_pred. Give one tag for each token in both."
            )
    true, predicted = set(_entities(truth, "y_true")), set(_entities(prediction, "y_pred"))
    if not true and not predicted:
        raise InputError("Neither y_true nor y_pred has an entity, so there is nothing to count.")
    kinds = merge((e.kind for e in true), (e.kind for e in predicted), "y_true and y_pred")

    def by_kind(entities: set[_Entity]) -> Floats:
        found: Counter[object] = Counter(entity.kind for entity in entities)
        return np.array([found[kind] for kind in kinds], np.float64)

    tp, fn, fp = by_kind(true & predicted), by_kind(true - predicted), by_kind(predicted - true)
    # Spans that are rightly not entities cannot be counted, so there is no TN and no accuracy.
    counts = Counts(kinds, tp, fn, fp, tn=np.full(len(kinds), np.nan))
    heading = Words("Counts whole entities: type and both ends must match.")
    builder = ReportBuilder(counts, None, zero_division).add_averages()
    return builder.build(digits, output_dict, lang, heading)
