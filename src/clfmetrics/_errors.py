"""The package's error and warnings, and the helpers that word them."""

import sys
import warnings
from collections.abc import Collection
from itertools import islice
from types import FrameType


class InputError(ValueError):
    """The input is wrong. The message names the cause and the fix."""


class InputWarning(UserWarning):
    """The input is probably wrong. The message names the cause and the fix."""


class UndefinedMetricWarning(UserWarning):
    """A metric came to 0/0. The message names the class and the cause."""


def warn(message: str, category: type[Warning] = InputWarning) -> None:
    """Warn at the caller's own line, however deep in the package the cause was found."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


def listing(values: Collection[object], limit: int = 6) -> str:
    """Quote the first few values for a message."""
    shown = ", ".join(repr(value) for value in islice(values, limit))
    return shown if len(values) <= limit else f"{shown} and {len(values) - limit:,} more"


def check_choice(value: object, name: str, choices: Collection[str | None]) -> None:
    """Refuse an option that is none of its choices."""
    if not isinstance(value, str | None) or value not in choices:
        raise InputError(f"{name} must be one of {listing(choices, 20)}, not {value!r}.")
