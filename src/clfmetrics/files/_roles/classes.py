"""Bring the spellings of the truth and of the predictions down to one list of classes."""

import re
import warnings
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from clfmetrics._inputs.labels import merge
from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._parse.cells import MISSING_OR_CLASS, fold, is_prose, number, spelling, tidy
from clfmetrics.files._parse.column import MAX_CLASSES, Column
from clfmetrics.files._roles.choices import Choices, folded

YES = {"1", "true", "t", "yes", "y", "tak", "prawda", "positive", "pos", "pozytywny", "dodatni"}
NO = {"0", "false", "f", "no", "n", "nie", "fałsz", "negative", "neg", "negatywny", "ujemny"}
UNKNOWN = -1

_REFUSAL = re.compile(
    r"[<\[(_]*(refus\w+|abstain\w*|(\w+[_ ])?error|timeout|invalid|unknown|unsure|unpars\w+"
    r"|no[_ ]answer|odmowa|błąd|nie wiem|brak odpowiedzi)[>\])_]*"
)


class Classes:
    """The classes of a truth column, and of whatever is added to them.

    Attributes:
        names: For each class's key, its spelling in the truth or else where it was first met.
        refusals: The keys of the predictions that are no answer.
    """

    def __init__(self, truth: Column, predictions: Iterable[Column], choices: Choices) -> None:
        labels = set(map(fold, truth.labels))
        # Letters alone may be classes, such as N and F among heartbeats, unless they make a pair.
        letters = all(len(label) == 1 and label.isalpha() for label in labels)
        paired = not letters or labels in ({"y", "n"}, {"t", "f"}, {"t", "n"})
        self._yes_or_no = labels <= YES | NO and paired
        self._cased = len({label for label in truth.labels if len(label) == 1}) > 20
        answers = [label for column in predictions for label in column.spellings]
        self._gaps = choices.missing
        if choices.na is None:  # "none" is a class if it is predicted, or is the only other one
            doubtful = set(map(fold, truth.spellings)) & MISSING_OR_CLASS
            only_other = len(labels) == len(doubtful) == 1 and not (self._yes_or_no or answers)
            self._gaps -= doubtful if only_other else doubtful & set(map(fold, answers))
        self.names: dict[str, str] = {}
        self.add(truth.spellings)
        self.refusals = set(map(self.key, folded(choices.no_answer)))
        if choices.no_answer is None:
            self.refusals = self._refusals(answers, named=choices.pos_label is not None)
        self.add(label for label in answers if self.key(label) not in self.refusals)
        if self._yes_or_no and len(self.names) == 1:  # a lone 0 or 1 still has an opposite
            self.add(["0", "1"])

    def _refusals(self, answers: list[str], *, named: bool) -> set[str]:
        """What is never true: a known refusal, a sentence, or neither of two opposite classes."""
        keys = set(map(self.key, answers)) - {""}
        strays = keys - self.names.keys()
        recoded = keys == strays or len(keys) == 2  # as "nope" may stand for "no"
        if len(self.names) == 2 and (named or self._yes_or_no) and not recoded:
            return {key for key in strays if named or number(key) is None}
        terse = not any(map(is_prose, self.names))
        return {key for key in strays if _REFUSAL.fullmatch(key) or (terse and is_prose(key))}

    def key(self, label: str) -> str:
        """What the spellings of one class share; empty for a gap."""
        plain = fold(label)
        if plain in self._gaps:
            return ""
        if self._yes_or_no and plain in YES | NO:
            return str(int(plain in YES))
        return label if self._cased else plain.replace(",", ".")  # in an alphabet, a is not A

    def keys(self, column: Column) -> set[str]:
        """The keys that occur in a column."""
        return set(map(self.key, column.spellings)) - {""}

    def add(self, labels: Iterable[str]) -> None:
        """Make classes of those labels that are new."""
        for label in labels:
            if key := self.key(label):
                self.names.setdefault(key, label)

    def index(self, label: object) -> int:
        """The position in `names` of the class that a label spells, or `UNKNOWN`."""
        key = self.key(spelling(str(label)))
        return list(self.names).index(key) if key in self.names else UNKNOWN

    def name(self, position: int) -> str:
        return list(self.names.values())[position]

    def encode(self, column: Column, *, answers: bool = False) -> NDArray[np.int16]:
        """For each row, the position of its class in `names`, or `UNKNOWN`."""
        if len(self.names) > MAX_CLASSES:
            raise FileError("too_many_classes", limit=MAX_CLASSES)
        skipped = self.refusals if answers else ()
        positions = {key: i for i, key in enumerate(self.names) if key not in skipped}
        found = [positions.get(self.key(label), UNKNOWN) for label in column.spellings]
        return np.array(found, np.int16)[column.codes]

    def usual_positive(self) -> int:
        """Of two classes, the one that is positive by convention, or `UNKNOWN`."""
        usual = set(self.names) in ({"0", "1"}, {"-1", "1"})
        return list(self.names).index("1") if usual else UNKNOWN

    def notes(self, truth: Column, predictions: list[Column]) -> list[Message]:
        """Say which cells were read as no class, or as one that is also spelled otherwise."""
        ways: dict[str, dict[str, None]] = {}
        for column in (truth, *predictions):
            for cell, label in zip(column.cells, column.spellings, strict=True):
                ways.setdefault(self.key(label), {})[tidy(cell)] = None
        notes = [
            Message("respelled", label=name, spellings=[way for way in ways[key] if way != name])
            for key, name in self.names.items()
            if len(ways.get(key, ())) > 1
        ][:5]
        if gaps := [way for way in ways.get("", ()) if way]:
            notes.append(Message("gaps", spellings=gaps))
        if refusals := [way for key in ways if key in self.refusals for way in ways[key]]:
            notes.append(Message("refusals", spellings=refusals))
        return notes


def natural_order(names: Iterable[str]) -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # a and A, if both are here, are meant
        return list(map(str, merge(names, (), "the file")))


def share_labels(truth: Column, prediction: Column) -> bool:
    """Whether most of a prediction's classes, or of its rows, are classes of the truth."""
    if not (truth.holds_labels and prediction.labels):
        return False
    classes = Classes(truth, (), Choices())
    known = set(map(classes.key, truth.labels))
    keys = classes.keys(prediction)
    rows = np.array([classes.key(label) in known for label in prediction.spellings])
    return 2 * len(keys & known) >= len(keys) > 0 or bool(rows[prediction.codes].mean() > 0.75)
