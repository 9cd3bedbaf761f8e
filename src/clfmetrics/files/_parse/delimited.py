"""Cut lines of text into cells, by the dialect that holds for the whole file."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, groupby, islice
from typing import Any

from clfmetrics.files._messages import FileError
from clfmetrics.files._parse.grid import Records
from clfmetrics.files._parse.table import Record, rows_at_once

Lines = Callable[[], Iterator[str]]  # starts a pass

MAX_CELL = 2**24
_DOUBLED: dict[str, Any] = {}
_ESCAPED: dict[str, Any] = {"escapechar": "\\"}  # as Spark writes
_PLAIN: dict[str, Any] = {"quoting": csv.QUOTE_NONE}


def records(lines: Lines, *, quoted: bool) -> Records:
    # A cell may hold a whole document. The limit is global, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL))
    longest = max(map(len, islice(lines(), 10)), default=0)
    size = min(200, rows_at_once(longest // 5))
    delimiter = _delimiter(list(islice(lines(), size)))
    quoting = _quoting(lines, delimiter) if quoted else _DOUBLED

    def batches() -> Iterator[list[Record]]:
        reader = _reader(lines(), delimiter, quoting)
        try:
            yield from iter(lambda: list(islice(reader, size)), [])
        except csv.Error as error:
            problem = "long_cell" if "limit" in str(error) else "quotes"
            raise FileError(problem, line=reader.line_num, limit=MAX_CELL // 2**20) from None

    return lambda: chain.from_iterable(batches())


def _reader(lines: Iterable[str], delimiter: str, quoting: dict[str, Any]) -> Any:
    if delimiter == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
        lines = chain([next(lines, "").removeprefix("# ")], lines)  # numpy.savetxt's header
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True, **quoting)


def _delimiter(top: list[str]) -> str:
    """The one that cuts the longest run of lines equally. A decimal comma misses the header."""
    text = "".join(top)

    @cache
    def run(delimiter: str) -> int:
        widths: list[int] = []
        for quoting in (_DOUBLED, _ESCAPED, _PLAIN) if '"' in text else (_PLAIN,):
            with suppress(csv.Error):  # the top may end inside a quoted cell
                widths.extend(filter(None, map(len, _reader(top, delimiter, quoting))))
            widths.append(0)
        return max((len(list(same)) for width, same in groupby(widths) if width > 1), default=0)

    best = max("\t;|,", key=run)
    if best == "," and not re.search(r"\D,|,\D", text):  # all commas may be decimal
        return max(" ,", key=run)
    return best if run(best) > len(top) / 2 else max(best, " ", key=run)


def _quoting(lines: Lines, delimiter: str) -> dict[str, Any]:
    """Quotation marks are special, unless that swallows lines which are whole rows without it."""

    def fit(quoting: dict[str, Any]) -> tuple[int, int, bool]:
        """The rows of the usual width, those of another, and whether each row is one line."""
        reader = _reader(lines(), delimiter, quoting)
        widths = Counter(map(len, reader))
        flat = widths.total() == reader.line_num
        del widths[0]
        return (usual := max(widths.values(), default=0)), widths.total() - usual, flat

    for quoting in _DOUBLED, _ESCAPED:
        with suppress(csv.Error):
            rows, odd, flat = fit(quoting)
            if flat:
                return quoting
            plain_rows, plain_odd, _ = fit(_PLAIN)
            return _PLAIN if plain_rows > rows and plain_odd <= odd else quoting
    return _PLAIN if delimiter.isspace() else _DOUBLED  # which will say where the fault is
