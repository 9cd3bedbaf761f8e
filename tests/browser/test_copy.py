import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from docsite import fences
from tests import sitekit


def copied_and_run(page, button, folder):
    button.click()
    expect(page.locator("#notice")).to_have_text(re.compile("Copied|Skopiowano"))
    code = page.evaluate("navigator.clipboard.readText()")
    (folder / "pasted.py").write_text(code, "utf-8")
    # With no display to open, plotly's JSON renderer stands in for the browser.
    env = {"PLOTLY_RENDERER": "json", "PYTHONUTF8": "1"}
    command = [sys.executable, "pasted.py"]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return code, done.stdout


@pytest.mark.parametrize(("name", "lang"), [("index", "en"), ("precision-recall", "pl")])
def test_a_copied_snippet_runs_alone_and_prints_what_it_shows(visit, name, lang, tmp_path):
    page = visit(name, lang)
    button = page.locator(".language-python:has(.printed) .copy:visible").first
    code, printed = copied_and_run(page, button, tmp_path)
    assert f"--no-index --find-links {sitekit.SITE_URL}" in code.partition("\n\n")[0]
    assert fences.as_comments(printed) == list(filter(fences.is_output, code.splitlines()))


@pytest.mark.slow
def test_a_copied_notebook_cell_brings_the_cells_it_needs(visit, tmp_path):
    page = visit("notebooks/ten-digits")
    code, _ = copied_and_run(page, page.locator(".cell .copy").last, tmp_path)
    assert code.endswith(page.locator(".cell code").last.inner_text().strip()[-40:] + "\n")


def test_without_the_clipboard_the_code_is_selected(visit):
    page = visit("index")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    block = page.locator(".language-python:visible").first
    block.locator(".copy").click()
    expect(page.locator("#notice")).to_contain_text("refused access")
    assert (
        block.locator("code").text_content().split() == page.evaluate("`${getSelection()}`").split()
    )
