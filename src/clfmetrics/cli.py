"""The `clfmetrics` command: a report from a file of predictions."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic

from clfmetrics.files import AmbiguityError, FileError, read_predictions
from clfmetrics.files._column import number
from clfmetrics.files._messages import Message

BAD_INPUT = 2
INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="clfmetrics",
        description="Judge a classifier from a file of its predictions.",
        epilog="Columns that you do not name are worked out, and the report says which were taken. "
        'Give a column by name or by number, from 1; "" means none.',
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="CSV, TSV, JSON, JSON Lines or xlsx; - for standard input")
    add("--true", metavar="COL", help="the column of true classes")
    add("--pred", metavar="COL", action="append", help="predicted classes; repeat for each model")
    add("--score", metavar="COL", action="append", help="scores; repeat for each model or class")
    add("--pos-label", metavar="X", help="the positive one of two classes")
    add("--threshold", metavar="T", help="scores from T up are predicted positive")
    add("--by", metavar="COL", help="judge each value of this column apart, such as each fold")
    add("--lang", choices=["pl", "en"], default="en", help="the language (default: en)")
    add("--json", action="store_true", help="print JSON instead of text")
    add("--html", metavar="OUT", type=Path, help="also write the report as one HTML file")
    return parser


class _Progress:
    """Counts rows on standard error, once a read has lasted long enough to seem stuck."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._pause = 0.5 if sys.stderr.isatty() else 5
        self._due = monotonic() + self._pause

    def __call__(self, rows: int) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + self._pause
            line = Message("progress", rows=rows).text(self._lang)
            # On a terminal the cursor goes back, so that the next line overwrites this one.
            print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)


def _run(args: argparse.Namespace) -> str:
    threshold = None if args.threshold is None else number(args.threshold)
    if args.threshold is not None and threshold is None:
        raise FileError("bad_threshold", text=args.threshold)
    report = read_predictions(
        sys.stdin.buffer if args.file == "-" else args.file,
        true=args.true,
        pred=args.pred,
        score=args.score,
        pos_label=args.pos_label,
        threshold=threshold,
        by=args.by,
        progress=_Progress(args.lang),
    ).report(lang=args.lang)
    if args.html:
        try:
            if args.file != "-" and args.html.exists() and args.html.samefile(args.file):
                raise FileError("overwrite", path=str(args.html))
            args.html.write_text(report.to_html(), encoding="utf-8", errors="replace")
        except OSError as error:
            raise FileError("unwritable", path=str(args.html)) from error
    return report.to_json() if args.json else str(report)


def _explain(error: FileError, lang: str) -> str:
    if not isinstance(error, AmbiguityError):
        return error.text(lang)
    flag = "--" + error.role.replace("_", "-")
    key = "flag_by" if error.role == "by" else "flag"
    return Message(key, question=error._message, flag=flag).text(lang)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, or 2 for bad input."""
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a label's letters
    try:
        print(_run(args), flush=True)
    except (FileError, MemoryError) as error:
        problem = error if isinstance(error, FileError) else FileError("out_of_memory")
        print(f"clfmetrics: {_explain(problem, args.lang)}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
