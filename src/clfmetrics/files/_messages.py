"""What the reader says about a file: notes, and the errors that stop it."""

from functools import partial
from typing import Any

from clfmetrics._errors import InputError
from clfmetrics._words import Words
from clfmetrics.files._codes import SENTENCES


class Message:
    """A sentence's code, and the values that fill it."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def words(self) -> Words:
        return SENTENCES[self.key].given(**self.values)


class FileError(InputError):
    """The file cannot be read as a classifier's predictions. The message says why.

    Attributes:
        columns: All the columns of the file; none if the fault hides them.
        preview: The first rows, and the choices that were settled before the fault.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self._message = Message(key, **values)
        self.columns: list[str] = []
        self.preview: dict[str, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Plain values, so that a pickle names no private class.
        state = {name: value for name, value in vars(self).items() if name != "_message"}
        return partial(type(self), **self._message.values), self.args, state

    def text(self, lang: str) -> str:
        """The message in English (`"en"`) or Polish (`"pl"`)."""
        return self._message.words().text(lang)

    def __str__(self) -> str:
        return self.text("en")


class AmbiguityError(FileError):
    """The file can be read in more than one way, so the caller has to choose.

    Attributes:
        role: The argument that settles it: `"true"`, `"pos_label"` or `"sheet"`, say.
        candidates: Its likely values.
        columns: All the columns of the file.
    """

    def __init__(
        self, key: str, role: str, candidates: list[str], columns: list[str], /, **values: object
    ) -> None:
        super().__init__(key, **values | {"candidates": list(candidates)})
        self.role, self.candidates, self.columns = role, list(candidates), list(columns)
        self.args = key, role, self.candidates, self.columns  # what pickle calls the class with

    @property
    def may_be_none(self) -> bool:
        """Whether an empty string, for none of the candidates, is an answer too."""
        return self.args[0] in ("stacked_models", "stray_class", "unrelated", "rival_prediction")

    def __str__(self) -> str:
        return f"{self.text('en')} Choose with {self.role}=."
