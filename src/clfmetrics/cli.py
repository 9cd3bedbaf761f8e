"""The `clfmetrics` command: a report from a file of predictions."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import TextIO

from clfmetrics.files import AmbiguityError, FileError, read_predictions
from clfmetrics.files._messages import Message
from clfmetrics.files._read import read_threshold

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
    add("--by", metavar="COL", help="judge each group in this column, such as a fold, separately")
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
    report = read_predictions(
        (sys.stdin.buffer if sys.stdin else b"") if args.file == "-" else args.file,
        true=args.true,
        pred=args.pred,
        score=args.score,
        pos_label=args.pos_label,
        threshold=read_threshold(args.threshold) if args.threshold else None,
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
    message = error._message
    if isinstance(error, AmbiguityError):
        key = "flag_by" if error.role == "by" else "flag"
        message = Message(key, question=message, flag="--" + error.role.replace("_", "-"))
    _write(f"clfmetrics: {message.text(lang)}", sys.stderr)
    return BAD_INPUT


def _write(text: str, stream: TextIO | None) -> None:
    encoding = getattr(stream, "encoding", None) or "utf-8"
    if not encoding.lower().startswith("utf"):  # an old console lacks these, and some letters
        text = text.translate(str.maketrans({"„": '"', "”": '"', "–": "-", "…": "..."}))
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0, or 2 for bad input."""
    args = _parser().parse_args(argv)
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
