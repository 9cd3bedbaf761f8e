"""Scripts, styles and what they load are published under names that follow their content."""

import re

import pytest

from docsite import markup
from docsite.page import page_path
from docsite.publish.assets import Assets

SOURCES = {
    "assets/js/a.js": b'import "./kit/b.js";',
    "assets/js/kit/b.js": b'import(`../a.js?${n}`); load("assets/css/c.css", "./unknown.js")',
    "assets/js/alone.js": b"",
    "assets/css/c.css": b"src: url(../fonts/d.woff2)",
    "assets/fonts/d.woff2": b"\xff",
}
HASH = re.compile(r"\.[0-9a-f]{8}(?=\.\w+\b)")


def test_a_change_renames_the_file_and_all_that_leads_to_it():
    before = Assets(SOURCES).files()
    after = Assets(SOURCES | {"assets/fonts/d.woff2": b"\xfe"}).files()
    assert [HASH.sub("", path) for path in before.keys() & after.keys()] == ["assets/js/alone.js"]


def test_references_get_the_published_names():
    assets = Assets(SOURCES)
    files = assets.files()
    a, b, _, c, d = (path.rpartition("/")[2] for path in files)
    assert list(files.values()) == [
        f'import "./kit/{b}";'.encode(),
        f'import(`../{a}?${{n}}`); load("assets/css/{c}", "./unknown.js")'.encode(),
        b"",
        f"src: url(../fonts/{d})".encode(),
        b"\xff",
    ]
    html = '<script src="../../assets/js/{}"></script><code>"assets/js/a.js"</code>'
    assert assets.linked_from(html.format("a.js"), "en/f1/") == html.format(a)


@pytest.mark.slow
def test_no_script_or_style_is_published_or_asked_for_by_its_plain_name(site):
    folders = ("js", "css", "fonts", "vendor", "search")
    files = [path for folder in folders for path in site.glob(f"assets/{folder}/**/*.*")]
    assert [path for path in files if not HASH.search(path.name)] == []
    for script in site.glob("assets/js/**/*.js"):
        text = script.read_text("utf-8")
        assert "/**" not in text
        named = re.findall(r"""["'`]([\w./${}-]+\.(?:js|css|json))\b""", text)
        assert [name for name in named if not HASH.search(name)] == [], script


def test_a_page_preloads_what_its_scripts_import_and_no_more(site):
    folder = site / page_path("calculator", "en")
    head = markup.parse((folder / "index.html").read_text("utf-8")).head
    entries = {(folder / tag["src"]).resolve() for tag in head.select("script[type=module]")}
    preloaded = {(folder / tag["href"]).resolve() for tag in head.select("[rel=modulepreload]")}
    imported = {
        (script.parent / name).resolve()
        for script in entries | preloaded
        for name in re.findall(r'(?:from|import)"(\.[^"]+)"', script.read_text("utf-8"))
    }
    assert preloaded == imported - entries != set()
