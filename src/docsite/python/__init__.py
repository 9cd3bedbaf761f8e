"""Python in the page: Run on the fences, and the report on the reader's own file."""

from docsite.python.buttons import mark_runnable
from docsite.python.runtime import files

__all__ = ["files", "mark_runnable"]
