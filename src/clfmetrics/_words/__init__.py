"""Translated words. The English is in the source, and the Polish in gettext's `pl/*.po`."""

from string import Formatter
from typing import Any

from clfmetrics._words import formats
from clfmetrics._words.catalogue import catalogue

_LISTED = 12
_QUOTED_LENGTH = 60


class Words:
    """English words that wait for their language, and the values that fill their blanks.

    Text in a blank is quoted, unless the blank is written `{name:bare}`. For a plural, give both
    English forms and the blank that decides: `Words("{n} row", "{n} rows", "n", n=5)`.
    """

    def __init__(self, one: str, many: str = "", count: str = "", /, **values: Any) -> None:
        self.one, self.many, self.count, self.values = one, many, count, values

    def given(self, /, **more: Any) -> "Words":
        """The same words, with more of their blanks filled."""
        return type(self)(self.one, self.many, self.count, **self.values | more)

    def text(self, lang: str, /, **late: Any) -> str:
        """The translation, filled in with the values given at first and those given now."""
        formats.check_lang(lang)
        values = self.values | late
        n = values[self.count] if self.count else 1
        english = self.one if n == 1 else self.many
        template = english if lang == "en" else catalogue(lang).translate(self.one, n)
        return _Filler(lang).vformat(template, (), values)


class _Filler(Formatter):
    """Quotes the user's text, shortens lists, and writes numbers as the language does."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Words):
            return value.text(self.lang)
        if isinstance(value, list):
            more = ", …" if len(value) > _LISTED else ""
            return ", ".join(self.format_field(item, "") for item in value[:_LISTED]) + more
        if isinstance(value, str) and format_spec != "bare":
            text = formats.printable(value[:_QUOTED_LENGTH]) + "…" * (len(value) > _QUOTED_LENGTH)
            return Words("'{text:bare}'", text=text).text(self.lang)
        if isinstance(value, float) and format_spec:
            return formats.localised(format(value, format_spec), self.lang)
        return formats.decimal(value, 3, self.lang) if isinstance(value, float) else str(value)
