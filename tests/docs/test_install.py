"""Each documented way to install works outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import venv

import nbformat
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

from docsite import install, markup
from docsite.page import ROOT, page_path
from tests import sitekit

PROBE = """
import clfmetrics, importlib.util, pathlib
assert importlib.util.find_spec("docsite") is None
assert pathlib.Path(clfmetrics.__file__).with_name("py.typed").exists()
assert len(clfmetrics.datasets.tumours().y_true) > 0
print(clfmetrics.recall([1, 1, 0], [1, 0, 0]))
"""


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder


@pytest.fixture
def shell(environment, tmp_path):
    path = f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "PIP_NO_COMPILE": "0", "PROBE": PROBE}
    env.pop("PYTHONPATH", None)

    def run(script):
        command = ["bash", "-ec", script]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("pip uninstall -y clfmetrics")
    return run


@pytest.mark.slow
def test_the_commands_on_the_home_page(site, address, shell):
    home = markup.parse((site / "en/index.html").read_text("utf-8"))
    commands = home.select_one(".language-bash code").get_text()
    assert "--no-index" in commands
    assert not re.search(r"\d+\.\d+", commands), "a version would not outlive a release"
    shell(commands.replace(sitekit.SITE_URL, address))
    assert shell('python -c "$PROBE"') == "0.5\n"
    assert shell("python -c 'import clfmetrics.plots'; clfmetrics --help").startswith("usage")


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "cd clone; pip install .",
        "pip wheel --no-deps ./clone; pip install clfmetrics-*.whl",
        'pip install "git+file://$PWD/clone"',
    ],
)
def test_from_a_clone_a_wheel_and_a_git_url(command, shell, tmp_path):
    ignored = shutil.ignore_patterns("node_modules", "__pycache__")
    shutil.copytree(ROOT / "src", tmp_path / "clone/src", ignore=ignored)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    author = "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false"
    shell(f"cd clone; git init; git add .; git {author} commit -m copy")
    shell(command)
    assert shell('python -c "$PROBE"') == "0.5\n"


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("http://site.test", "https://site.test/"),
        ("http://localhost.site.test/a/", "https://localhost.site.test/a/"),
        ("https://site.test/a", "https://site.test/a/"),
        ("http://localhost:8000/a", "http://localhost:8000/a/"),
        ("http://127.0.0.1:8000", "http://127.0.0.1:8000/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
    ],
)
def test_the_address_is_one_that_pip_trusts(given, used, monkeypatch):
    monkeypatch.setenv("SITE_URL", given)
    assert f" --find-links {used}wheels/ " in install.commands("en")


def test_without_an_address_the_pages_install_from_a_clone(monkeypatch):
    monkeypatch.delenv("SITE_URL", raising=False)
    home = (ROOT / "docs/pl/index.md").read_text("utf-8")
    assert install.commands("pl") in install.for_this_site(home, "pl")
    assert "\npip install ." in install.commands("pl")


def test_no_page_installs_the_package_by_its_bare_name():
    for path in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        assert not re.search(r"pip install (-\S+ )*[\"']?clfmetrics", path.read_text("utf-8")), path


@pytest.mark.slow
@pytest.mark.parametrize(("name", "lang"), [("ten-digits", "pl"), ("rare-class", "en")])
def test_a_downloaded_notebook_runs_with_only_what_it_asks_for(site, address, shell, name, lang):
    notebook = nbformat.read(site / page_path(f"notebooks/{name}", lang) / f"{name}.ipynb", 4)
    text = "".join(cell.source for cell in notebook.cells)
    assert [mark for mark in ("!!!", "{#", "<!--", ".md)") if mark in text] == []
    first = next(cell.source for cell in notebook.cells if cell.cell_type == "code")
    commands = "\n".join(re.findall(r"(?m)^# (pip install .*)", first))
    shell(f"pip install ipykernel\n{commands}".replace(sitekit.SITE_URL, address))
    python = shell("command -v python").strip()
    kernel = KernelManager()
    kernel.kernel_spec.argv[0] = python
    NotebookClient(notebook, km=kernel).execute(cleanup_kc=True, env={})
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("application/vnd.plotly.v1+json" in output.get("data", {}) for output in outputs)


@pytest.mark.slow
def test_every_scikit_learn_and_numpy_tab_runs_without_the_package(site, shell, tmp_path):
    snippets = set()
    for page in sitekit.PAGES:
        html = markup.parse((site / page_path(*page) / "index.html").read_text("utf-8"))
        for tabs in html.select(".tabbed-set"):
            labels, blocks = tabs.select(".tabbed-labels > label"), tabs.select(".tabbed-block")
            for label, block in zip(labels, blocks, strict=True):
                if label.get_text() != "clfmetrics":
                    snippets |= {code.get_text() for code in block.select(".language-python code")}
    assert len(snippets) > len(sitekit.LESSONS)
    (tmp_path / "snippets.json").write_text(json.dumps([*snippets]))
    shell("pip install numpy pandas plotly scikit-learn")
    shell("if python -c 'import clfmetrics'; then exit 1; fi")
    each = "import json; [exec(code, {}) for code in json.load(open('snippets.json'))]"
    shell(f'PLOTLY_RENDERER=json python -c "{each}"')
