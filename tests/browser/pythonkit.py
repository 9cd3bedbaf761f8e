"""Helps the tests that share one running Python, which takes seconds to start."""

import contextlib

from docsite.page import page_path
from tests import sitekit

PATIENCE = 180_000


@contextlib.contextmanager
def lasting_page(browser, address, name, lang):
    """A page on a phone that outlives a test. It keeps its requests, and fails on script errors."""
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(permissions=permissions, **sitekit.PHONE) as context:
        page, errors = context.new_page(), []
        page.requests_made = []
        context.on("request", lambda request: page.requests_made.append(request))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address + page_path(name, lang))
        yield page
    assert errors == []


def settled(holder):
    """Waits for Python to finish, and gives the status line's sentence."""
    status = holder.locator(".run-status:has(progress[hidden]) [role=status]:not(:empty)")
    return status.inner_text(timeout=PATIENCE)


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")
