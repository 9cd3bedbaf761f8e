"""Bring the spellings of the truth and of the predictions down to one list of classes."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from clfmetrics.files._column import MAX_CLASSES, MISSING, MISSING_OR_CLASS, Column, spelling
from clfmetrics.files._messages import FileError, Message

YES = {"1", "true", "t", "yes", "y", "tak", "prawda", "positive", "pos", "pozytywny", "dodatni"}
NO = {"0", "false", "f", "no", "n", "nie", "fałsz", "negative", "neg", "negatywny", "ujemny"}
UNKNOWN = -1


def _fold(label: str) -> str:
    """Hugging Face writes the class 1 as LABEL_1, and a language model adds a full stop."""
    return re.sub(r"^LABEL_|(?<=[^\W\d]{2})\.$", "", label).casefold()


class Classes:
    """The classes of a truth column, and of whatever is added to them.

    Attributes:
        names: For each class's key, its spelling in the truth or else where it was first met.
    """

    def __init__(self, truth: Column, predictions: Iterable[Column] = ()) -> None:
        folded = set(map(_fold, truth.labels))
        # Letters alone may be classes, such as N and F among heartbeats, unless they make a pair.
        letters = all(len(label) == 1 and label.isalpha() for label in folded)
        paired = not letters or folded in ({"y", "n"}, {"t", "f"}, {"t", "n"})
        self._yes_or_no = folded <= YES | NO and paired
        self._cased = len({label for label in truth.labels if len(label) == 1}) > 20
        predictions = list(predictions)
        predicted = {label.casefold() for column in predictions for label in column.spellings}
        doubtful = {label.casefold() for label in truth.spellings} & MISSING_OR_CLASS
        # "none" or "-" marks a gap unless the model predicts it or it is the only other class.
        only_other = len(folded) == len(doubtful) == 1 and not self._yes_or_no and not predicted
        classes = doubtful if only_other else doubtful & predicted - {"?"}
        self._gaps = MISSING | MISSING_OR_CLASS - classes
        self.names: dict[str, str] = {}
        for column in (truth, *predictions):
            self.add(column.spellings)

    def key(self, label: str) -> str:
        """What the spellings of one class share; empty for a gap."""
        folded = _fold(label)
        if folded in self._gaps:
            return ""
        if self._yes_or_no and folded in YES | NO:
            return str(int(folded in YES))
        return label if self._cased else folded.replace(",", ".")  # in an alphabet, a is not A

    def keys(self, column: Column) -> set[str]:
        """The keys that occur in a column."""
        return set(map(self.key, column.spellings)) - {""}

    def add(self, labels: Iterable[str]) -> None:
        """Make classes of those labels that are new."""
        for label in labels:
            if key := self.key(label):
                self.names.setdefault(key, label)
        if len(self.names) > MAX_CLASSES:
            raise FileError("too_many_classes", limit=MAX_CLASSES)

    def index(self, label: object) -> int:
        """The position in ``names`` of the class that a label spells, or ``UNKNOWN``."""
        key = self.key(spelling(str(label)))
        return list(self.names).index(key) if key in self.names else UNKNOWN

    def encode(self, column: Column) -> NDArray[np.int16]:
        """For each row, the position of its class in ``names``, or ``UNKNOWN``."""
        positions = {key: i for i, key in enumerate(self.names)}
        found = [positions.get(self.key(label), UNKNOWN) for label in column.spellings]
        return np.array(found, np.int16)[column.codes]

    def complete_pair(self) -> None:
        """Give a lone 0 or 1 its opposite, so that the task stays binary."""
        if self._yes_or_no and len(self.names) == 1:
            self.add(["0", "1"])

    def usual_positive(self) -> int:
        """Of two classes, the one that is positive by convention, or ``UNKNOWN``."""
        usual = set(self.names) in ({"0", "1"}, {"-1", "1"})
        return list(self.names).index("1") if usual else UNKNOWN

    def respellings(self, columns: Iterable[Column]) -> list[Message]:
        """Say which labels were read as a class that is spelled otherwise."""
        others: dict[str, list[str]] = {}
        for label in dict.fromkeys(label for column in columns for label in column.spellings):
            if (name := self.names.get(self.key(label), label)) != label:
                others.setdefault(name, []).append(label)
        return [Message("respelled", label=name, spellings=others[name]) for name in others][:5]
