"""Runs in the browser. Each module is a task: its `main` gets `emit`, the data and the options."""

import importlib
import json
from collections.abc import Callable
from typing import Any

Emit = Callable[[str, str], None]
"""Sends the page an event at once: its kind and its text."""


def call(task: str, emit: Emit, buffer: Any, options: str) -> str:
    main = importlib.import_module(f"{__name__}.{task}").main
    return json.dumps(main(emit, buffer.to_bytes(), **json.loads(options)))
