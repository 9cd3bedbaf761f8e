"""A reader of the site in a Selenium browser, and the server that watches for their errors."""

import contextlib
import threading
import time

from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.by import By

from docsite.page import page_path
from tests import sitekit

PATIENCE = 45
# WebKit's driver has no log, so each page keeps its own, where a change of page cannot lose it.
_WATCH = b"""<script>{
  const note = (problem) => {
    sessionStorage.problems = `${sessionStorage.problems ?? ""}${location.pathname}: ${problem}\\n`;
  };
  addEventListener("error", (e) => note(e.message ?? `no ${e.target.src ?? e.target.href}`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = console.warn = (...parts) => note(parts.join(" "));
}</script>"""


class Watching(sitekit.Handler):
    run_css_may_go = threading.Event()
    run_css_may_go.set()

    def content(self, path):
        if path.name.startswith("run.") and path.suffix == ".css":
            self.run_css_may_go.wait(PATIENCE)
        content = super().content(path)
        if path.suffix != ".html":
            return content
        assert b"<head>" in content
        return content.replace(b"<head>", b"<head>" + _WATCH, 1)

    def send_header(self, name, value):
        """Nothing is cached, so that every test meets the site as on a first visit."""
        super().send_header(name, "no-store" if name == "Cache-Control" else value)


def eventually(check, seconds=PATIENCE):
    """The first true result of `check`, which may also fail an assertion until time is up."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(
            AssertionError, NoSuchElementException, StaleElementReferenceException
        ):
            if result := check():
                return result
        time.sleep(seconds / 300)  # asking too often slows what is waited for
    result = check()
    assert result
    return result


class Reader:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        self.run = driver.execute_script

    def visit(self, name, lang="en", suffix=""):
        self.driver.get(self.address + page_path(name, lang) + suffix)

    def find(self, selector):
        """Waits for an element, and brings it out from under the header."""
        element = eventually(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element)
        return element

    def text(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent")

    def sees(self, selector, wanted, seconds=PATIENCE):
        def check():
            shown = self.text(selector)
            assert wanted in shown, f"{selector} shows {shown!r}, not {wanted!r}"
            return shown

        return eventually(check, seconds)

    def arrives_at(self, ending):
        def check():
            url = self.run("return location.href")
            assert url.endswith(ending), f"{url} does not end with {ending}"
            return url

        eventually(check)

    def take_problems(self):
        script = "const { problems } = sessionStorage; sessionStorage.clear(); return problems"
        return (self.run(script) or "").splitlines()
