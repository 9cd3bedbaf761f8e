"""Holds a fence's `#>` lines to what it really prints."""

import functools
import itertools
import os
import subprocess
import sys
import tempfile
import textwrap
import traceback
from pathlib import Path
from typing import Any

from docsite import fences
from docsite.checks.source import Fence, PageError, Source, fault


def run_python(code: str, path: Path, variables: dict[str, Any] | None = None) -> fences.Execution:
    """Run code whose line numbers are the page's; an exception names the page's line."""
    try:
        return fences.run(code, str(path), variables)
    except SyntaxError as error:
        raise PageError(fault(path, error.lineno or 1, f"SyntaxError: {error.msg}")) from error
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = list(itertools.dropwhile(lambda frame: frame.filename != str(path), frames))
        message = f"{type(error).__name__}: {error}\n{''.join(traceback.format_list(own))}"
        raise PageError(fault(path, own[0].lineno or 1, message)) from error


@functools.cache
def run_alone(code: str, path: Path) -> fences.Execution:
    """Run a fence once, however many checks ask about it."""
    return run_python(code, path)


def python_with_output(code: str, path: Path) -> str:
    return fences.with_output(code, run_alone(code, path).printed)


def shell_with_output(fence: Fence, path: Path) -> str:
    """Run a shell fence in an empty folder; its `#>` lines belong at its end."""
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", fence.code],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
    if done.returncode:
        raise PageError(fault(path, fence.line, f"exit status {done.returncode}\n{done.stdout}"))
    lines = enumerate(fence.placed.splitlines(), 1)
    last = max(number for number, line in lines if not fences.is_output(line))
    return fences.with_output(fence.placed, {last: done.stdout})


def compare(written: str, right: str, path: Path) -> None:
    pairs = itertools.zip_longest(written.splitlines(), right.splitlines(), fillvalue="")
    for number, (ours, theirs) in enumerate(pairs, 1):
        if ours.rstrip() != theirs.rstrip():
            page, code = (line if fences.is_output(line) else "nothing" for line in (ours, theirs))
            message = (
                f"the printed output differs\n  the page says:   {page}\n  the code prints: {code}"
                "\nIf the code is right, run pytest with --update-output."
            )
            raise PageError(fault(path, number, message))


def update(source: Source) -> None:
    """Rewrite the page's `#>` lines. A fence that fails is left for its test to report."""
    lines = source.path.read_text(encoding="utf-8").splitlines(keepends=True)
    for fence in reversed(source.fences):
        if fence.exemption or fence.language not in ("python", "bash"):
            continue
        try:
            if fence.language == "python":
                right = python_with_output(fence.placed, source.path)
            else:
                right = shell_with_output(fence, source.path)
        except PageError:
            continue
        indent = lines[fence.line - 1].partition("`")[0]
        end = fence.line + len(fence.code.splitlines())
        lines[fence.line : end] = [textwrap.indent(right[fence.line :], indent)]
    source.path.write_text("".join(lines), encoding="utf-8")
