"""The way in: from a source to a table, to a reading, to something that can report."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from clfmetrics.files._messages import FileError, Message
from clfmetrics.files._output.report import PredictionFile
from clfmetrics.files._parse.source import Source, contents, opened
from clfmetrics.files._parse.table import ParsedTable
from clfmetrics.files._roles.choices import Choices, folded
from clfmetrics.files._roles.names import names_role
from clfmetrics.files._roles.reading import Reading, choose_sheet

PREVIEWED_ROWS = 4
_SETTLED = ("true", "pred", "score", "by", "classes", "pos_label", "score_class")


def read_predictions(
    source: Source,
    *,
    true: str | None = None,
    pred: str | Sequence[str] | None = None,
    score: str | Sequence[str] | None = None,
    pos_label: object = None,
    score_class: object = None,
    threshold: float | str | None = None,
    min_recall: float | str | None = None,
    min_precision: float | str | None = None,
    cost_fp: float | str | None = None,
    cost_fn: float | str | None = None,
    by: str | None = None,
    na: str | Sequence[str] | None = None,
    no_answer: str | Sequence[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    name: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> PredictionFile:
    """What does this file say that the truth was, and what did the model answer?

    Whatever is left as None is worked out from the columns' names and values. An empty string
    for ``pred``, ``score``, ``by``, ``na`` or ``no_answer`` says that there is none. A number may
    be text as a person types it, such as `"0,5"` or `"90%"`.

    Args:
        source: A path, the file's bytes, or an open file.
        true: The column of true classes.
        pred: The column of predicted classes, or one for each model.
        score: The column of scores, or one for each model, or one for each class.
        pos_label: The positive one of two classes.
        score_class: The class that a high score stands for.
        threshold: The positive class is predicted from this score up.
        min_recall: Choose the threshold with the best precision at this recall or more.
        min_precision: Choose the threshold with the best recall at this precision or more.
        cost_fp: With `cost_fn`, choose the cheapest threshold. The cost of a false alarm.
        cost_fn: The cost of a miss.
        by: A column, such as a fold, whose groups are judged separately.
        na: The spellings that mean a missing value, in place of the usual ones.
        no_answer: The predictions that are refusals, not classes.
        sheet: The sheet of a workbook.
        encoding: The encoding of a text, such as `"cp1252"`.
        name: What the report calls the file; by default the last part of its path.
        progress: Called now and then with the number of rows read so far.

    Raises:
        AmbiguityError: The file can be read in more than one way.
        FileError: It cannot be read as a classifier's predictions.
    """
    choices = Choices(**{key: value for key, value in locals().items() if hasattr(Choices, key)})
    if name is None and isinstance(source, str | os.PathLike):
        name = Path(source).name
    preview: dict[str, Any] = {}
    try:
        with opened(source) as file:
            found = contents(file, encoding or None, names_role)
            preview |= {"sheets": list(filter(None, found.sheets)), "encoding": found.assumed}
            preview["sheet"] = sheet = choose_sheet(found.sheets, found.hidden, sheet)
            rows = found.sheets[sheet]()
            table = ParsedTable(rows, choices.missing | folded(no_answer), progress)
            top = [[cell[:80] for cell in row] for row in rows.top[:PREVIEWED_ROWS]]
            preview |= {"columns": table.names, "rows": top}
            reading = Reading(table, choices)
            try:
                runs = reading.resolve()
            finally:
                preview |= {role: getattr(reading, role) for role in _SETTLED}
    except FileError as error:
        error.columns[:], error.preview = preview.get("columns", []), preview  # `args` holds it too
        raise
    models = [run.model for run in runs if run.group == runs[0].group]
    assumed = [Message("assumed", name=found.assumed)] if found.assumed else []
    return PredictionFile(
        name=name or "",
        columns=table.names,
        classes=runs[0].labels,
        true=preview["true"],
        pred=[model.pred for model in models if model.pred],
        score=preview["score"],
        pos_label=reading.pos_label,
        score_class=reading.score_class,
        threshold=reading.threshold,
        by=reading.by,
        sheet=sheet if len(found.sheets) > 1 else None,
        preview=preview,
        _choices=choices,
        _runs=runs,
        _notes=list({note.words().text("en"): note for note in reading.notes + assumed}.values()),
        _left_out=reading.left_out,
    )
