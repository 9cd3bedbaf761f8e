"""Faults that MkDocs would let through must stop the build."""

import json
import shutil
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont

from docsite import markup, transforms
from docsite.page import ROOT, Page, page_path
from docsite.publish import fonts, npm, scripts
from tests import sitekit

CHART = '<div class="admonition chart"><p class="admonition-title">Caption</p><p>Text</p></div>'
SHOW = (
    '<div class="language-python"><pre><code>import plotly.graph_objects as go\ngo.Figure().show()'
)


@pytest.mark.parametrize(
    ("html", "message"),
    [
        (r'<span class="arithmatex">\(\frca{1}{2}\)</span>', "in the formula"),
        (CHART, "has no fig.show"),
        (SHOW, "has no `!!! chart"),
        (SHOW + "</code></pre></div>" + CHART.replace("<p>Text</p>", ""), "text alternative"),
        ('<div class="admonition exercise choice"><ul><li>[ ] a :: b</li></ul></div>', "mark one"),
    ],
)
def test_a_faulty_page_is_refused_by_name(html, message):
    with pytest.raises(markup.BuildError, match=f"docs/pl/f1.md: .*{message}"):
        transforms.finish(html, Page("f1", "pl"))


def test_polish_one_letter_words_keep_to_the_next_word():
    html = transforms.finish("<p>A i w domu 10 000 kotów <code>a b</code></p>", Page("f1", "pl"))
    assert html.replace("\u00a0", "~") == "<p>A~i~w~domu 10~000 kotów <code>a b</code></p>"


def test_no_markdown_shows_through(site):
    for page in sitekit.PAGES:
        article = markup.parse((site / page_path(*page) / "index.html").read_text("utf-8")).article
        for code in article.select("code, pre"):
            code.extract()
        marks = ["!!!", "???", "===", "```", "$", "**", "](", "{#", "{.", " :: ", "<!--"]
        assert [mark for mark in marks if mark in article.get_text()] == [], page


def test_the_fonts_have_every_letter_of_the_headings_and_titles(site):
    letters = set()
    for page in sitekit.PAGES:
        html = markup.parse((site / page_path(*page) / "index.html").read_text("utf-8"))
        letters.update(*(tag.get_text() for tag in html.select("h1, h2, h3, title")))
    for font in (site / "assets/fonts/headings.woff2", fonts.serif("Regular")):
        known = set(map(chr, TTFont(font).getBestCmap()))
        assert {letter for letter in letters if letter.isalpha()} <= known


def test_without_npm_the_charts_use_the_plotly_packages_script(monkeypatch):
    monkeypatch.setattr(npm, "modules", lambda: None)
    assert b"plotly.js v" in scripts.files()["assets/vendor/plotly.js"][:200]


def test_a_failing_cell_fails_the_build(tmp_path):
    notebook = (ROOT / "docs/pl/notebooks/ten-digits.md").read_text("utf-8")
    (tmp_path / "docs/pl/notebooks").mkdir(parents=True)
    broken = notebook.replace("```python\n", "```python\n1 / 0\n", 1)
    (tmp_path / "docs/pl/notebooks/ten-digits.md").write_text(broken, "utf-8")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    (tmp_path / "src").symlink_to(ROOT / "src")
    done = sitekit.build(tmp_path / "site", "--config-file", str(tmp_path / "mkdocs.yml"))
    assert done.returncode != 0
    assert "ZeroDivisionError" in done.stderr


@pytest.mark.parametrize(("name", "lang"), [("ten-digits", "pl"), ("rare-class", "en")])
def test_a_downloaded_notebook_runs_in_jupyter(site, name, lang, tmp_path):
    path = tmp_path / f"{name}.ipynb"
    shutil.copy(site / page_path(f"notebooks/{name}", lang) / path.name, path)
    subprocess.run([sys.executable, "-m", "jupyter", "execute", "--inplace", path], check=True)
    cells = json.loads(path.read_text("utf-8"))["cells"]
    shown = {
        kind for cell in cells for out in cell.get("outputs", []) for kind in out.get("data", {})
    }
    assert "application/vnd.plotly.v1+json" in shown
    text = "".join("".join(cell["source"]) for cell in cells)
    assert [mark for mark in ("!!!", "{#", "<!--", ".md)") if mark in text] == []
