"""Open a source, and tell its format from its content: names lie, and pasted text has none."""

import codecs
import io
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from clfmetrics.files._messages import FileError
from clfmetrics.files._parse import delimited, documents, workbook
from clfmetrics.files._parse.grid import IsName, frame
from clfmetrics.files._parse.table import Rows

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

MAX_BYTES = 2 * 10**9
BLOCK = 2**16
# Any further code page makes Polish files be misread.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250"]
OTHER_FORMATS = {
    b"PAR1": "Parquet",
    b"ARROW1": "Arrow",
    b"\x93NUMPY": "NumPy",
    b"\x1f\x8b": "gzip",
    b"\xd0\xcf\x11\xe0": "xls",
    b"%PDF": "PDF",
    b"\x80\x04": "pickle",
    b"\x80\x05": "pickle",
}


class Contents(NamedTuple):
    """What a file holds.

    Attributes:
        sheets: How to get each table, by its sheet's name. That of a text is empty.
        hidden: The sheets that a spreadsheet would not show.
        assumed: The encoding, if it is not Unicode and the caller did not name it.
    """

    sheets: dict[str, Callable[[], Rows]]
    hidden: set[str]
    assumed: str | None = None


@contextmanager
def opened(source: Source) -> Iterator[IO[bytes]]:
    """The source as a file that can be read more than once."""
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            try:
                source = stack.enter_context(Path(source).open("rb"))
            except OSError as error:
                problem = "no_file" if isinstance(error, FileNotFoundError) else "unreadable"
                raise FileError(problem, path=str(source)) from error
            file = source if source.seekable() else stack.enter_context(_copy(source))
        elif isinstance(source, bytes | bytearray | memoryview):
            file = io.BytesIO(source)
        else:
            file = stack.enter_context(_copy(source))
        if file.seek(0, os.SEEK_END) > MAX_BYTES:
            raise FileError("too_large", limit=MAX_BYTES // 10**9)
        file.seek(0)
        yield file


def _copy(stream: IO[bytes] | IO[str]) -> IO[bytes]:
    copy = SpooledTemporaryFile(2**25)  # noqa: SIM115
    while copy.tell() <= MAX_BYTES and (block := stream.read(BLOCK)):
        copy.write(block.encode() if isinstance(block, str) else block)
    return copy


def contents(file: IO[bytes], encoding: str | None, is_name: IsName) -> Contents:
    start = file.read(8)
    if start.startswith(b"PK\x03\x04"):
        sheets, hidden = workbook.sheets(file)
        return Contents({name: partial(frame, sheets[name], is_name) for name in sheets}, hidden)
    for signature, name in OTHER_FORMATS.items():
        if start.startswith(signature):
            raise FileError("other_format", format=name)
    codec = encoding or _encoding(file)
    assumed = None if encoding or "utf" in codec.lower() else codec

    def lines() -> Iterator[str]:
        # An assumed code page may lack a byte. Escaped, it still tells its label from the others.
        return chain.from_iterable(_blocks(file, codec, "backslashreplace" if assumed else None))

    def rows() -> Rows:
        try:
            found = documents.rows(lines, is_name)
        except RecursionError:
            raise FileError("json_shape") from None
        return found or frame(delimited.records(lines, quoted=_has_quotes(file)), is_name)

    return Contents({"": rows}, set(), assumed)


def _has_quotes(file: IO[bytes]) -> bool:
    file.seek(0)
    return any(b'"' in block for block in iter(partial(file.read, BLOCK), b""))


def _encoding(file: IO[bytes]) -> str:
    """Judged by the first block that is not plain ASCII. UTF-16 is full of zeros."""
    file.seek(0)
    blocks = iter(partial(file.read, BLOCK), b"")
    telling = (b for b in blocks if not b.isascii() or (0 in b and 4 * b.count(0) > len(b)))
    if not (block := next(telling, None)):
        return "utf-8"
    import chardet

    found = chardet.detect(
        block + file.read(BLOCK), include_encodings=ENCODINGS, no_match_encoding="cp1250"
    )
    if not found["encoding"]:
        file.seek(0)
        line = next((n for n, text in enumerate(file, 1) if 0 in text), None)
        raise FileError("nul" if line else "binary", line=line)
    return found["encoding"]


def _blocks(file: IO[bytes], encoding: str, errors: str | None) -> Iterator[list[str]]:
    file.seek(0)
    try:
        is_utf_8 = codecs.lookup(encoding).name == "utf-8"
        text = io.TextIOWrapper(file, "utf-8-sig" if is_utf_8 else encoding, errors)
    except (LookupError, ValueError):
        raise FileError("no_such_encoding", name=encoding) from None
    try:
        yield from iter(partial(text.readlines, BLOCK), [])
    except UnicodeError:
        raise FileError("other_encoding", name=encoding) from None
    finally:
        if not file.closed:  # an abandoned pass may be cleared away after the file
            text.detach()  # or it would close the file, which the next pass needs
