"""Starts the Chromium that draws the charts' stills and runs the tests."""

import contextlib
import os
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright


def find_chromium() -> str | None:
    """An installed browser's path; None leaves the choice to Playwright.

    The headless shell comes first, since the full browser spends most of a test on its own window.
    """
    names = ["chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"]
    names.insert(0, os.environ.get("CHROMIUM", ""))
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())
