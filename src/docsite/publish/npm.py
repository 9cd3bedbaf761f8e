"""Fetches the pinned browser libraries. The site builds without them, with less in it."""

import functools
import logging
import shutil
import subprocess
from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[1]
_MODULES = _FOLDER / "node_modules"
_log = logging.getLogger("mkdocs.docsite")


def _is_current() -> bool:
    installed, wanted = _MODULES / ".package-lock.json", _FOLDER / "package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime


@functools.cache
def modules() -> Path | None:
    """The `node_modules` folder, installed if need be; None if npm is missing or fails."""
    npm = shutil.which("npm")
    if _is_current() or (npm and subprocess.call([npm, "ci", "--silent"], cwd=_FOLDER) == 0):
        return _MODULES
    _log.info(
        "%s, so the site has no search, Python in the page or maths font, and all of plotly.js.",
        "`npm ci` failed" if npm else "npm is not installed",
    )
    return None
