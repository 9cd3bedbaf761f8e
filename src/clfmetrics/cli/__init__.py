"""The `clfmetrics` command: a report from a file of predictions."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import TextIO

from clfmetrics._words import Words
from clfmetrics.cli._arguments import BAD_INPUT, parse
from clfmetrics.files import AmbiguityError, FileError, read_predictions

INTERRUPTED = 130


class _Progress:
    """Counts rows on standard error, once a read has lasted long enough to seem stuck."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._pause = 0.5 if sys.stderr.isatty() else 5
        self._due = monotonic() + self._pause

    def __call__(self, rows: int) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + self._pause
            line = Words("Rows read: {rows}", rows=rows).text(self._lang)
            # On a terminal the cursor goes back, so that the next line overwrites this one.
            print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)


def _run(args: argparse.Namespace) -> str:
    report = read_predictions(
        (sys.stdin.buffer if sys.stdin else b"") if args.file == "-" else args.file,
        true=args.true,
        pred=args.pred,
        score=args.score,
        pos_label=args.pos_label,
        threshold=args.threshold,
        by=args.by,
        progress=_Progress(args.lang),
    ).report(lang=args.lang)
    if out := args.html:
        try:
            if out.is_file() and out.stat().st_size and _may_be_data(out.resolve(), args.file):
                raise FileError("overwrite", path=str(out))
            out.write_text(report.to_html(), encoding="utf-8", errors="replace")
        except OSError as error:
            raise FileError("unwritable", path=str(out)) from error
    return report.to_json() if args.json else str(report)


def _may_be_data(path: Path, source: str) -> bool:
    """Told by the name too, since data that came through a pipe has no path to compare."""
    return path.suffix.lower() not in (".html", ".htm") or path == Path(source).resolve()


def _refuse(error: FileError, lang: str) -> int:
    message = error.text(lang)
    if isinstance(error, AmbiguityError):
        words = Words(
            "{question:bare} Choose with {flag:bare}.", flag="--" + error.role.replace("_", "-")
        )
        if error.role == "by":
            words = Words('{question:bare} Choose with --by COLUMN or --by "".')
        message = words.text(lang, question=message)
    _write(f"clfmetrics: {message}", sys.stderr)
    return BAD_INPUT


def _write(text: str, stream: TextIO | None) -> None:
    encoding = getattr(stream, "encoding", None) or "utf-8"
    if not encoding.lower().startswith("utf"):  # an old console lacks these, and some letters
        text = text.translate(str.maketrans({"„": '"', "”": '"', "–": "-", "…": "..."}))
    print(text, file=stream, flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, or 2 for bad input."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Windows would give a file its ANSI code page
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    args = parse(argv)
    try:
        _write(_run(args), sys.stdout)
    except FileError as error:
        return _refuse(error, args.lang)
    except MemoryError:
        return _refuse(FileError("out_of_memory"), args.lang)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python retries at exit
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has just seen enough
            return _refuse(FileError("system", cause=error.strerror), args.lang)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
