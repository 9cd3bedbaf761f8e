"""Runs a fence as a reader would, keeping what it prints and draws."""

import ast
import contextlib
import io
import warnings
from dataclasses import dataclass, field
from typing import Any
from unittest import mock

MARK = "#>"


@dataclass
class Execution:
    """What running a fence gave."""

    printed: dict[int, str] = field(default_factory=dict)
    """Text by the last line of the top-level statement that printed it."""
    figures: list[str] = field(default_factory=list)
    """Everything passed to `fig.show()`, as JSON."""
    variables: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})


def run(code: str, filename: str = "<fence>", variables: dict[str, Any] | None = None) -> Execution:
    """Run code in an empty namespace, or in `variables`. A warning counts as printed."""
    result = Execution() if variables is None else Execution(variables=variables)

    def show(figure: Any, *_: object, **__: object) -> None:
        result.figures.append(figure.to_json())

    def warn(message: Warning | str, category: type[Warning], *_: object) -> None:
        print(f"{category.__name__}: {message}")

    with warnings.catch_warnings(), mock.patch("plotly.basedatatypes.BaseFigure.show", show):
        warnings.simplefilter("always")
        warnings.showwarning = warn  # type: ignore[assignment]
        for statement in ast.parse(code, filename).body:
            compiled = compile(ast.Module([statement], []), filename, "exec")
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(compiled, result.variables)
            result.printed[statement.end_lineno or statement.lineno] = output.getvalue()
    return result


def is_output(line: str) -> bool:
    return line.lstrip().startswith(MARK)


def as_comments(printed: str) -> list[str]:
    return [f"{MARK} {line}".rstrip() for line in printed.splitlines()]


def with_output(code: str, printed: dict[int, str]) -> str:
    """The code as it should stand on the page: each statement followed by what it printed."""
    lines = []
    for number, line in enumerate(code.splitlines(), 1):
        if not is_output(line):
            lines += [line, *as_comments(printed.get(number, ""))]
    return "".join(f"{line}\n" for line in lines)
