"""Reads the reader's file with the package's own reader, and says what the page should show."""

from collections.abc import Callable
from typing import Any

from clfmetrics.files import AmbiguityError, FileError, read_predictions

from . import Emit


def _preview(data: bytes, choices: dict[str, Any], count: Callable[[int], None]) -> dict[str, Any]:
    """How the file would be read with these choices, as far as it can be."""
    try:
        return read_predictions(data, progress=count, **choices).preview
    except FileError as error:
        return error.preview


def main(
    emit: Emit,
    data: bytes,
    *,
    name: str,
    choices: dict[str, Any],
    lang: str,
    site: str,
    plotly_js: str | None = None,
) -> dict[str, Any]:
    """A report, a question or a fault. With `plotly_js`, the report's `html` is a whole page."""

    def count(rows: int) -> None:
        emit("rows", str(rows))

    try:
        read = read_predictions(data, name=name, progress=count, **choices)
        report = read.report(lang=lang, site=site)
    except AmbiguityError as error:
        question = {
            "text": error.text(lang),
            "role": error.role,
            "candidates": error.candidates,
            "mayBeNone": error.may_be_none,
        }
        preview = error.preview
        if error.role == "sheet":
            preview |= _preview(data, choices | {"sheet": error.candidates[0]}, count)
        return {"preview": preview, "question": question}
    except FileError as error:
        return {"preview": error.preview, "fault": error.text(lang), "key": error.args[0]}
    except MemoryError:
        return {"preview": {}, "fault": FileError("out_of_memory").text(lang)}
    if plotly_js:
        return {"html": report.to_html(plotly_js=plotly_js)}
    return {
        "preview": read.preview,
        "html": report.to_fragment(heading_level=3),
        "figures": report.figures,
        "python": read.to_python(lang=lang),
    }
