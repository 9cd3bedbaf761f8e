"""Runs a reader's code, and sends the page what it prints and draws as that happens."""

import contextlib
import importlib.util
import io
import linecache
import sys
import traceback
import types
import warnings
from typing import Any

import numpy as np

from . import Emit

FILENAME = "<python>"
# Past these, output is dropped, so that an endless loop cannot flood the page.
MAX_LINES = 1000
MAX_CHARACTERS = 100_000
MAX_FIGURES = 12


class _Output(io.TextIOBase):
    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._lines = self._characters = self._figures = 0
        self._line = ""
        self._is_cut = False

    def write(self, text: str) -> int:
        if not self._is_cut:
            self._line += text[: MAX_CHARACTERS - self._characters]
            self._characters += len(text)
            self._lines += text.count("\n")
            if self._lines > MAX_LINES or self._characters > MAX_CHARACTERS:
                self._cut()
            elif "\n" in text:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._line:
            self._emit("text", self._line)
            self._line = ""

    def _cut(self) -> None:
        self.flush()
        self._is_cut = True
        self._emit("cut", "")

    def draw(self, figure_json: str) -> None:
        self.flush()
        self._figures += 1
        if self._figures <= MAX_FIGURES:
            self._emit("figure", figure_json)
        elif not self._is_cut:
            self._cut()


def _show_figures_in(output: _Output) -> None:
    import plotly.io
    from plotly.io.base_renderers import ExternalRenderer

    class PageRenderer(ExternalRenderer):  # type: ignore[misc]
        def render(self, figure: dict[str, Any]) -> None:
            output.draw(plotly.io.to_json(figure, validate=False))

    # Whichever renderer the reader's code asks for, the page is the only place to draw.
    plotly.io.renderers.update(dict.fromkeys(plotly.io.renderers, PageRenderer()))
    plotly.io.renderers.default = "browser"


def _warn(message: Warning | str, category: type[Warning], *_: object) -> None:
    print(f"{category.__name__}: {message}")


def _traceback(error: BaseException) -> str:
    """The traceback with the reader's own frames only."""
    summary = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = summary
    while link:
        link.stack[:] = [frame for frame in link.stack if frame.filename == FILENAME]
        link = link.__cause__ or link.__context__
    return "".join(summary.format())


def main(emit: Emit, data: bytes) -> str:
    """Run code as a script of its own. Returns its traceback, or "" if it ended well."""
    code, output = data.decode(), _Output(emit)
    linecache.cache[FILENAME] = (len(code), None, code.splitlines(keepends=True), FILENAME)
    if importlib.util.find_spec("plotly"):
        _show_figures_in(output)
    script = sys.modules["__main__"] = types.ModuleType("__main__")
    with (
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
        np.printoptions(),
        np.errstate(),
        warnings.catch_warnings(action="always"),
    ):
        warnings.showwarning = _warn  # type: ignore[assignment]
        try:
            exec(compile(code, FILENAME, "exec"), vars(script))
        except SystemExit as stop:
            return _traceback(stop) if stop.code else ""
        except BaseException as error:
            return _traceback(error)
        finally:
            output.flush()
    return ""
