"""Builds the package's wheel, and the page that `pip --find-links` reads."""

import functools
import shutil
import tempfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from docsite.install import WHEELS
from docsite.page import ROOT, site_url


@functools.cache
def build() -> tuple[str, bytes]:
    """The wheel's name and content. It records the site's address, for its links to lessons."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "src/clfmetrics", copy / "src/clfmetrics", ignore=ignored)
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, copy)
        if site_url():
            with (copy / "pyproject.toml").open("a", encoding="utf-8") as project:
                project.write(f'\n[project.urls]\nDocumentation = "{site_url()}"\n')
        (built,) = WheelBuilder(folder).build(directory=folder, versions=["standard"])
        return Path(built).name, Path(built).read_bytes()


def files() -> dict[str, bytes]:
    name, content = build()
    index = f'<!doctype html><html lang="en"><title>clfmetrics</title><a href="{name}">{name}</a>'
    return {WHEELS + name: content, f"{WHEELS}index.html": index.encode()}
