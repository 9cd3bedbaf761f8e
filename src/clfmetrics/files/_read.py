"""The way in: from a source to rows, to a table, to predictions."""

import io
import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

from clfmetrics.files._column import number
from clfmetrics.files._formats import rows_of
from clfmetrics.files._messages import FileError
from clfmetrics.files._reading import Reading
from clfmetrics.files._report import PredictionFile
from clfmetrics.files._table import ParsedTable

MAX_BYTES = 2 * 10**9
Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def read_predictions(
    source: Source,
    *,
    true: str | None = None,
    pred: str | Sequence[str] | None = None,
    score: str | Sequence[str] | None = None,
    pos_label: object = None,
    threshold: float | str | None = None,
    by: str | None = None,
    name: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> PredictionFile:
    """What does this file say that the truth was, and what did the model answer?

    Whatever is left as None is worked out from the columns' names and values. An empty string
    for ``pred``, ``score`` or ``by`` says that there is no such column.

    Args:
        source: A path, the file's bytes, or an open file.
        true: The column of true classes.
        pred: The column of predicted classes, or one for each model.
        score: The column of scores, or one for each model, or one for each class.
        pos_label: The positive one of two classes.
        threshold: Scores from this value up are predicted positive. It may be text as a person
            types it, such as `"0,5"`.
        by: A column, such as a fold, whose groups are judged separately.
        name: What the report calls the file; by default the last part of its path.
        progress: Called now and then with the number of rows read so far.

    Raises:
        AmbiguityError: The file can be read in more than one way.
        FileError: It cannot be read as a classifier's predictions.
    """
    if name is None and isinstance(source, str | os.PathLike):
        name = Path(source).name
    with _open(source) as file:
        if file.seek(0, os.SEEK_END) > MAX_BYTES:
            raise FileError("too_large", limit=MAX_BYTES // 10**9)
        file.seek(0)
        table = ParsedTable(rows_of(file), progress)
        try:
            cut = _threshold(threshold)
            reading = Reading(table, true=true, pred=pred, score=score, by=by)
            return reading.finish(name or "", pos_label, cut)
        except FileError as error:
            error.columns = list(table.names)
            raise


def _threshold(given: float | str | None) -> float | None:
    """Check a threshold. Typed text may have any form that a file's numbers may have."""
    if given is None or (isinstance(given, str) and not given.strip()):
        return None
    value = number(given) if isinstance(given, str) else given
    if value is None or not math.isfinite(value):
        raise FileError("bad_threshold", text=str(given))
    return value


def _open(source: Source) -> IO[bytes]:
    """The source as a file that can be read more than once."""
    if isinstance(source, str | os.PathLike):
        try:
            file = Path(source).open("rb")  # noqa: SIM115
        except OSError as error:
            problem = "no_file" if isinstance(error, FileNotFoundError) else "unreadable"
            raise FileError(problem, path=os.fspath(source)) from error
        if file.seekable():
            return file
        with file:
            return _open(file)
    data = source.read(MAX_BYTES + 1) if hasattr(source, "read") else source
    return io.BytesIO(data.encode() if isinstance(data, str) else data)
