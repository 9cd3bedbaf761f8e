"""What was read from a file, and the choices that it took."""

from dataclasses import dataclass, field

from clfmetrics.files._evaluation import evaluate
from clfmetrics.files._messages import Message
from clfmetrics.files._names import is_only
from clfmetrics.files._report import Report, default_site
from clfmetrics.files._rows import Run


@dataclass(frozen=True, kw_only=True)
class Predictions:
    """A file of predictions, read. The choices have the names of the arguments that change them.

    Attributes:
        name: The file's name, or an empty string.
        columns: All the file's columns.
        classes: The classes, in natural order.
        true: The column of true classes.
        pred: The columns of predicted classes that are used.
        score: The columns of scores that are used.
        pos_label: The positive class, if there are two classes.
        threshold: The threshold, if one was given.
        by: The column of groups, if one was given.
    """

    name: str
    columns: list[str]
    classes: list[str]
    true: str
    pred: list[str]
    score: list[str]
    pos_label: str | None
    threshold: float | None
    by: str | None
    _runs: list[Run] = field(repr=False, compare=False)
    _notes: list[Message] = field(repr=False, compare=False)

    def report(self, *, lang: str = "en", site: str | None = None) -> Report:
        """How good are these predictions?

        Args:
            lang: `"en"` or `"pl"`.
            site: The address of the site's root, for links to its lessons. By default, the one
                that the installed package names. Without one the lessons are only named.
        """
        evaluation = evaluate(
            self._runs, self.threshold, stacked=not is_only(self.by or "", "group")
        )
        return Report(self, evaluation, lang, default_site() if site is None else site)

    def to_python(self, *, lang: str = "en") -> str:
        """Write a script that reads the file with these choices and prints the report."""
        choices = {
            "true": self.true,
            "pred": self.pred[0] if len(self.pred) == 1 else self.pred,
            "score": self.score[0] if len(self.score) == 1 else self.score,
            "pos_label": self.pos_label,
            "threshold": self.threshold,
            "by": self.by or "",
        }
        lines = [
            "from clfmetrics.files import read_predictions",
            "",
            "predictions = read_predictions(",
            f"    {self.name or 'predictions.csv'!r},",
            *(f"    {role}={value!r}," for role, value in choices.items() if value is not None),
            ")",
            f"print(predictions.report(lang={lang!r}))",
        ]
        return "\n".join(lines) + "\n"
