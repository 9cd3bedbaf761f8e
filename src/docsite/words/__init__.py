"""The site's translated words: English in the source, Polish in the catalogues `pl/*.po`.

Python, templates and scripts (`words.js`) call the same three functions, with `{name}` for a value.
A message that has no translation stays English, and fails `tests/docs/test_words.py`.
"""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from markupsafe import Markup, escape

from docsite import modules
from docsite.words.messages import Message, used_in

CATALOGUES = Path(__file__).parent

Translation = str | tuple[str, ...]
"""The text, or its plural forms."""

_PLURAL_FORM = {"one": 0, "few": 1}  # any other number takes the last form
_SPACE_TO_KEEP = re.compile(r"(?<=(?<![\w/}])[aiouwzAIOUWZ])[ \n]|(?<=\d) (?=\d{3}\b)| (?=zł\b)")


def keep_together(polish: str) -> str:
    """No line ends in a one-letter word, and none splits 10 000 or 50 zł."""
    return _SPACE_TO_KEEP.sub("\u00a0", polish)


def _fill(text: str, values: dict[str, object]) -> str:
    """A message is plain text. HTML gets in only as a value that is marked as such."""
    if any(isinstance(value, Markup) for value in values.values()):
        return escape(text).format(**values)
    return text.format(**values) if values else text


@dataclass(frozen=True)
class Words:
    """One language's messages."""

    lang: str
    translations: dict[str, Translation]

    def gettext(self, text: str, /, **values: object) -> str:
        return _fill(str(self.translations.get(text, text)), values)

    def pgettext(self, context: str, text: str, /, **values: object) -> str:
        return _fill(str(self.translations.get(Message(text, context=context).key, text)), values)

    def ngettext(self, singular: str, plural: str, n: float, /, **values: object) -> str:
        forms = self.translations.get(singular, (singular, plural))
        form = forms[_PLURAL_FORM.get(Locale(self.lang).plural_form(n), -1)]
        return _fill(form, {"n": format_decimal(n, locale=self.lang)} | values)


def entries(lang: str) -> Iterator[tuple[Path, Message, Translation]]:
    """What a language's catalogues hold, file by file."""
    for path in sorted(CATALOGUES.glob(f"{lang}/*.po")):
        with path.open(encoding="utf-8") as file:
            catalogue = read_po(file, locale=lang, abort_invalid=True)
        for entry in catalogue:
            if entry.id and entry.string is not None:
                text, plural = (entry.id, None) if isinstance(entry.id, str) else entry.id
                translation = entry.string if isinstance(entry.string, str) else (*entry.string,)
                yield path, Message(text, plural, entry.context), translation


@functools.cache
def of(lang: str) -> Words:
    return Words(lang, {message.key: text for _, message, text in entries(lang) if text})


def for_scripts(paths: Iterable[str], lang: str) -> dict[str, Any]:
    """`globalThis.WORDS` for modules such as "assets/js/site.js" and all that they can load."""
    known = of(lang).translations
    used = [used_in(modules.DOCS / path) for path in modules.reachable(paths, lazily=True)]
    messages = {
        key: keep_together(text) if isinstance(text, str) else [*map(keep_together, text)]
        for key in sorted({message.key for found in used for message in found})
        if (text := known.get(key))
    }
    return {"lang": lang, "messages": messages}
