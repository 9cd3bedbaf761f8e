"""Every code block that a reader sees is a collected test, a notebook's cell, or exempt."""

import re
import subprocess
import sys

import pytest

from docsite import install, markup
from docsite.checks.source import Source
from docsite.page import LANGUAGES, ROOT, page_path
from tests import sitekit


@pytest.fixture(scope="module")
def collected():
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "docs", "README.md"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return {(ROOT / name, int(line)) for name, line in re.findall(r"(.*)::.*line:(\d+)", listing)}


def accounted_for(source, collected):
    return [
        fence
        for fence in source.fences
        if (source.path, fence.line) in collected or fence.exemption or source.is_notebook
    ]


@pytest.mark.slow
def test_every_block_on_the_site_is_accounted_for(site, collected, monkeypatch):
    monkeypatch.setenv("SITE_URL", sitekit.SITE_URL)
    for name, lang in sitekit.PAGES:
        source = Source(ROOT / f"docs/{lang}/{name}.md")
        html = markup.parse((site / page_path(name, lang) / "index.html").read_text("utf-8"))
        # A signature, printed output and an empty box for a script to fill are no code to run.
        # The snippets inside a figure are run by its own tests.
        blocks = html.select("article pre:not(.doc-signature *, .cell-output *, .stage *)")
        shown = [block.get_text().strip() for block in blocks if block.get_text().strip()]
        tested = [
            install.for_this_site(f.code, lang).strip() for f in accounted_for(source, collected)
        ]
        assert shown == tested, source.path


@pytest.mark.slow
def test_every_block_in_the_readme_is_accounted_for(collected):
    source = Source(ROOT / "README.md")
    assert accounted_for(source, collected) == source.fences != []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_exemptions_stay_rare(lang):
    sources = [Source(path) for path in (ROOT / "docs" / lang).rglob("*.md")]
    assert sum(bool(fence.exemption) for source in sources for fence in source.fences) <= 3
