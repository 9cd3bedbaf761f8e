"""Fetches the pinned browser libraries. The site builds without them, with less in it."""

import functools
import json
import logging
import shutil
import subprocess
from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[1]
_MODULES = _FOLDER / "node_modules"
_log = logging.getLogger("mkdocs.docsite")


def _versions(lock: Path) -> set[tuple[str, str]]:
    """Without the packages that npm installs only on some systems."""
    packages = json.loads(lock.read_text("utf-8"))["packages"].items()
    return {(path, it["version"]) for path, it in packages if path and not it.get("optional")}


def _is_current() -> bool:
    installed, wanted = _MODULES / ".package-lock.json", _FOLDER / "package-lock.json"
    return installed.exists() and _versions(wanted) <= _versions(installed)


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
