"""Makes every Markdown file a set of tests, on top of pytest-markdown-docs."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest
from markdown_it import MarkdownIt

# A private module, which is why the plugin's version is pinned.
from pytest_markdown_docs._runners import _Runner, register_runner
from pytest_markdown_docs.definitions import FenceTestDefinition
from pytest_markdown_docs.plugin import MarkdownTextFile

from docsite.checks import numbers, output, parity
from docsite.checks.source import Fence, PageError, Source, fault, parser


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--update-output", action="store_true", help="rewrite the pages' `#>` lines")


@pytest.hookimpl(tryfirst=True)
def pytest_markdown_docs_markdown_it() -> MarkdownIt:
    return parser()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    # Not --markdown-docs, which would also import every .py file to search its docstrings.
    return PageTests.from_parent(parent, path=file_path) if file_path.suffix == ".md" else None


def _describe(excinfo: pytest.ExceptionInfo[BaseException]) -> str:
    return str(excinfo.value if isinstance(excinfo.value, PageError) else excinfo.getrepr())


@register_runner(default=True)
class OutputRunner(_Runner):
    """Runs a Python fence alone and compares what it prints."""

    def runtest(self, test: FenceTestDefinition, args: dict[str, Any], **_: object) -> None:
        right = output.python_with_output(test.source, test.source_path)
        output.compare(test.source, right, test.source_path)

    def repr_failure(
        self,
        test: FenceTestDefinition,
        excinfo: pytest.ExceptionInfo[BaseException],
        style: object = None,
    ) -> str:
        return _describe(excinfo)


class Check(pytest.Item):
    """A test that passes when its function finds no problem."""

    def __init__(self, *, problems: Callable[[], list[str]], **options: Any) -> None:
        super().__init__(**options)
        self.problems = problems

    def runtest(self) -> None:
        if problems := self.problems():
            raise PageError("\n".join(problems))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> str:
        return _describe(excinfo)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _other_fence_problems(fence: Fence, path: Path) -> list[str]:
    if fence.language != "bash":
        message = "only python and bash fences run; put <!-- not run: reason --> above this one"
        return [fault(path, fence.line, message)]
    output.compare(fence.placed, output.shell_with_output(fence, path), path)
    return []


class PageTests(MarkdownTextFile):
    """A page's fences, its numbers and its parity."""

    def collect(self) -> Iterator[pytest.Item]:
        source = Source(self.path)
        # A notebook's cells share their state, so the check of its numbers runs them, in order.
        if not source.is_notebook:
            if self.config.getoption("update_output"):
                output.update(source)
                source = Source(self.path)
            yield from super().collect()  # type: ignore[no-untyped-call]
        for fence in source.fences:
            if fence.language != "python" and not fence.exemption:
                problems = partial(_other_fence_problems, fence, self.path)
                yield Check.from_parent(self, name=f"[shell][line:{fence.line}]", problems=problems)
        if self.path.name != "README.md":
            for name, check in [("numbers", numbers), ("parity", parity)]:
                yield Check.from_parent(self, name=name, problems=partial(check.problems, source))
