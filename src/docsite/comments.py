"""The comments that tie a page's numbers. They are for the checks, and never reach the HTML."""

import re
from collections.abc import Iterator

# Code comes first, so that a comment which a page only quotes is passed over.
_CODE_OR_COMMENT = re.compile(
    r"(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)"
    r"|<!--\s*(?P<kind>=|let\b|given(?=\s*-->))\s*(?P<code>.*?)\s*-->",
    re.S,
)
_GONE = "\0"


def find(markdown: str) -> Iterator[re.Match[str]]:
    """Each comment, with the groups `kind` and `code`."""
    return (match for match in _CODE_OR_COMMENT.finditer(markdown) if not match[1])


def mask(markdown: str, filler: str) -> str:
    """The text with each character of a comment replaced, so that nothing moves."""
    return _CODE_OR_COMMENT.sub(lambda m: m[0] if m[1] else filler * len(m[0]), markdown)


def strip(markdown: str) -> str:
    """The text without these comments. One that stood alone takes its line with it."""
    return re.sub(rf"(?m)^ *{_GONE}[ {_GONE}]*\n|{_GONE}+", "", mask(markdown, _GONE))
