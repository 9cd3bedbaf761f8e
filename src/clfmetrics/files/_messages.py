"""Sentences that wait for their language, and the errors that carry them."""

import tomllib
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any

from clfmetrics._errors import InputError
from clfmetrics._words.formats import Phrase, decimal, printable

LISTED = 12
QUOTED_LENGTH = 60


@cache
def wording(lang: str) -> dict[str, str]:
    """The language's templates, by key."""
    name = Phrase("en.toml", "pl.toml")(lang)
    return tomllib.loads(files("clfmetrics.files").joinpath(name).read_text(encoding="utf-8"))


class _Filler(Formatter):
    """Quotes the user's text, shortens lists, and writes numbers as the language does."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.lang)
        if isinstance(value, list):
            more = ", …" if len(value) > LISTED else ""
            return ", ".join(self.format_field(item, "") for item in value[:LISTED]) + more
        if isinstance(value, str) and format_spec != "bare":
            text = printable(value[:QUOTED_LENGTH]) + "…" * (len(value) > QUOTED_LENGTH)
            return Phrase("'{}'", "„{}”")(self.lang).format(text)
        if isinstance(value, float) and format_spec:
            return format(value, format_spec).replace(".", Phrase(".", ",")(self.lang))
        return decimal(value, 3, self.lang) if isinstance(value, float) else str(value)


class Message:
    """A template's key and the values that fill it."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def text(self, lang: str) -> str:
        return _Filler(lang).vformat(wording(lang)[self.key], (), self.values)


class FileError(InputError):
    """The file cannot be read as a classifier's predictions. The message says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self._message = Message(key, **values)

    def text(self, lang: str) -> str:
        """The message in English (`"en"`) or Polish (`"pl"`)."""
        return self._message.text(lang)

    def __str__(self) -> str:
        return self.text("en")


class AmbiguityError(FileError):
    """The file can be read in more than one way, so the caller has to choose.

    Attributes:
        role: The argument that settles it: `"true"`, `"pred"`, `"score"`, `"pos_label"` or `"by"`.
        candidates: Its likely values.
        columns: All the columns of the file.
    """

    def __init__(
        self, key: str, role: str, candidates: list[str], columns: list[str], /, **values: object
    ) -> None:
        self.role, self.candidates, self.columns = role, list(candidates), list(columns)
        super().__init__(key, candidates=self.candidates, **values)
        self.args = key, role, self.candidates, self.columns  # what pickle calls the class with

    def __str__(self) -> str:
        return f"{self.text('en')} Choose with {self.role}=."
