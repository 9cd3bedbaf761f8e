"""Which of the site's scripts loads which. A path is counted from the site's root."""

import posixpath
import re
from collections.abc import Iterable

from docsite.page import ROOT

DOCS = ROOT / "docs"

_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r"""\b(?:from|import)\s*(?P<lazy>\(\s*)?["'`](?P<path>\.[\w./-]+\.js)""")


def reachable(paths: Iterable[str], *, lazily: bool) -> list[str]:
    """The modules among `paths`, and all that they import: at once, or also `lazily`."""
    found = [path for path in dict.fromkeys(paths) if path.endswith(".js")]
    for path in found:  # grows as it is read
        for match in _IMPORT.finditer(_JSDOC.sub("", (DOCS / path).read_text("utf-8"))):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), match["path"]))
            if target not in found and (lazily or not match["lazy"]):
                found.append(target)
    return found
