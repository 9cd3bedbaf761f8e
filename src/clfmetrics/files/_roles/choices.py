"""What the user has decided. All the rest is worked out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clfmetrics.files._messages import AmbiguityError, FileError
from clfmetrics.files._parse.cells import GAPS, fold, number, spelling, tidy

Several = str | Sequence[str] | None
Typed = float | str | None  # a number, or text in any form that a file's numbers may have

GOALS = ("min_recall", "min_precision", "cost_fp", "cost_fn")


@dataclass(frozen=True, kw_only=True)
class Choices:
    """The arguments of `read_predictions`. None leaves a choice open."""

    sheet: str | None = None
    encoding: str | None = None
    na: Several = None
    true: str | None = None
    pred: Several = None
    score: Several = None
    score_class: object = None
    pos_label: object = None
    no_answer: Several = None
    by: str | None = None
    threshold: Typed = None
    min_recall: Typed = None
    min_precision: Typed = None
    cost_fp: Typed = None
    cost_fn: Typed = None

    @property
    def missing(self) -> frozenset[str]:
        """The folded spellings that mean no value."""
        return GAPS if self.na is None else folded(self.na) | {""}

    def columns(self, names: list[str]) -> dict[str, list[str]]:
        """The columns of each role that is settled; none for a role that is to stay empty."""
        roles = {"true": self.true or None, "pred": self.pred, "score": self.score, "by": self.by}
        given = {
            role: [find(name, names, role) for name in listed(chosen)]
            for role, chosen in roles.items()
            if chosen is not None
        }
        taken = [name for chosen in given.values() for name in chosen]
        if twice := [name for name in taken if taken.count(name) > 1]:
            raise FileError("two_roles", name=twice[0])
        return given

    def numbers(self) -> dict[str, float]:
        """The threshold, or the one goal that it is to be chosen for, or nothing."""
        found = {}
        for name in ("threshold", *GOALS):
            if (given := getattr(self, name)) is not None and str(given).strip():
                value = number(given) if isinstance(given, str) else float(given)
                if value is None or not math.isfinite(value):
                    problem = "bad_threshold" if name == "threshold" else "bad_goal"
                    raise FileError(problem, text=str(given))
                found[name] = value
        costs = [value for name, value in found.items() if name.startswith("cost")]
        if len(found) > max(1, len(costs)):
            raise FileError("two_goals")
        if costs and not (len(costs) == 2 and min(costs) >= 0 < sum(costs) < math.inf):
            raise FileError("bad_costs")
        if wrong := [name for name in GOALS[:2] if not 0 <= found.get(name, 0) <= 1]:
            raise FileError("bad_goal", text=str(getattr(self, wrong[0])))
        return found


def listed(names: Several) -> list[str]:
    several = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    return list(dict.fromkeys(str(name) for name in several if name not in (None, "")))


def folded(labels: Several) -> frozenset[str]:
    return frozenset(fold(spelling(label)) for label in listed(labels))


def find(name: str, names: list[str], role: str) -> str:
    """The column or sheet that the user means, who may have typed another case or a number."""
    alike = [other for other in names if other.casefold() == tidy(name).casefold()]
    if name in names or len(alike) == 1:
        return name if name in names else alike[0]
    if name.isdecimal() and 0 < int(name[:9]) <= len(names):
        return names[int(name) - 1]
    question = "no_such_sheet" if role == "sheet" else "no_such_column"
    raise AmbiguityError(question, role, names, [], name=name)
