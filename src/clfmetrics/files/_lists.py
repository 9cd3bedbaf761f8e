"""Turn pasted Python lists, such as ``y_true = [0, 1, 1]``, into rows. Nothing is executed."""

import ast
import re

from clfmetrics.files._messages import FileError

_START = re.compile(r"^[ \t]*(\w+) *= *(?:[\w.]+\()?(?=\[)", re.MULTILINE)


def has_lists(opening: str) -> bool:
    top = re.sub(r"(?m)^(import |from |#|```).*", "", opening).lstrip()
    return bool(_START.match(top))


def list_rows(text: str) -> list[list[str]]:
    """A header of the variables' names, then a row for each position."""
    columns = {}
    for start in _START.finditer(text):
        end = text.find("]", start.end()) + 1
        try:
            values = ast.literal_eval(text[start.end() : end])
        except (SyntaxError, ValueError, TypeError, RecursionError):
            values = [...]
        # Anything after the list, as in [0] * 990, would change it.
        if ... in values or not re.match(r"(, *dtype=[^)]*)?\)?[ \t]*(#|\n|$)", text[end:]):
            raise FileError("bad_list", name=start[1])
        columns[start[1]] = ["" if value is None else str(value) for value in values]
    if len(set(map(len, columns.values()))) > 1:
        raise FileError("list_lengths")
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]
