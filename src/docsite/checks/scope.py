"""The names that an expression in a page's comment can use."""

import ast
import re
from typing import Any

import numpy as np

import clfmetrics
from docsite.checks import output
from docsite.checks.source import Fence, PageError, Source, fault


class _Shown(dict[str, Any]):
    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the figure shows no {name}, only {', '.join(self)}")
        return _Shown(self[name]) if isinstance(self[name], dict) else self[name]


def shown(figure: str, /, **state: object) -> _Shown:
    """The numbers that an interactive figure draws, as attributes."""
    from docsite import widgets  # most pages' checks never need it

    return _Shown(widgets.measure(figure, **state))


_EVERYWHERE = {name: getattr(clfmetrics, name) for name in clfmetrics.__all__} | {
    "clfmetrics": clfmetrics,
    "np": np,
    "shown": shown,
}


class Scope:
    """The package, then the variables of the nearest fence, then the `let`s: the last wins."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.fences = [f for f in source.fences if f.language == "python" and not f.exemption]
        self.lets: dict[str, Any] = {}
        self.cells: dict[Fence, dict[str, Any]] = {}
        if source.is_notebook:
            shared: dict[str, Any] = {}
            for fence in self.fences:
                output.run_python(fence.placed, source.path, shared)
                self.cells[fence] = dict(shared)

    def _block(self, line: int, opening: str) -> int | None:
        """The first line of the block of this kind that a line stands in."""
        around = [n for n in (line, *self.source.blocks_around(line)) if n in self.source.prose]
        return next((n for n in around if self.source.prose[n].lstrip().startswith(opening)), None)

    def _tabs(self, fence: Fence) -> int:
        """The line on which a fence's set of tabs begins, or its own line."""
        first = self._block(fence.line, "===")
        if first is None:
            return fence.line
        indent = self.source.prose[first].index("=")
        for number in range(first - 1, 0, -1):
            text = self.source.prose.get(number, "")
            if re.match(rf" {{{indent}}}===", text):
                first = number
            elif text[: indent + 1].strip():
                break
        return first

    def _nearest(self, line: int) -> list[Fence]:
        """The fence above, else the first below; with tabs, all of them, the strongest last."""
        exercise = self._block(line, "!!! exercise")
        homes = {fence: self._block(fence.line, "!!! exercise") for fence in self.fences}
        fences = [f for f in homes if homes[f] == exercise] or [f for f in homes if not homes[f]]
        if tab := self._block(line, "==="):
            fences = [f for f in fences if self._block(f.line, "===") == tab] or fences
        nearest = [f for f in fences if f.line < line][-1:] or fences[:1]
        return [f for f in reversed(fences) if self._tabs(f) == self._tabs(nearest[0])]

    def _names(self, line: int) -> dict[str, Any]:
        names = dict(_EVERYWHERE)
        for fence in self._nearest(line):
            known = self.cells.get(fence)
            names |= known or output.run_alone(fence.placed, self.source.path).variables
        return names | self.lets

    def _run(self, code: str, line: int, names: dict[str, Any]) -> dict[str, Any]:
        try:
            return output.run_python("\n" * (line - 1) + code, self.source.path, names).variables
        except PageError as error:
            seen = ", ".join(str(fence.line) for fence in reversed(self._nearest(line)))
            hint = f" (it sees the fence on line {seen})" if seen else ""
            raise PageError(str(error).partition("\n")[0] + hint) from error

    def evaluate(self, expression: str, line: int, **more: object) -> Any:
        return self._run(f"__value__ = {expression}", line, self._names(line) | more)["__value__"]

    def let(self, code: str, line: int) -> None:
        names = self._run(code, line, self._names(line))
        for statement in ast.parse(code).body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                new = [(a.asname or a.name).partition(".")[0] for a in statement.names]
            elif isinstance(statement, ast.Assign):
                nodes = [node for target in statement.targets for node in ast.walk(target)]
                new = [node.id for node in nodes if isinstance(node, ast.Name)]
            else:
                message = "a let only assigns and imports; put a wrapped expression in brackets"
                raise PageError(fault(self.source.path, line, message))
            self.lets |= {name: names[name] for name in new}
