"""The reference pages say what the package really has."""

import importlib
import re

import pytest

from clfmetrics._inputs.labels import MAX_CLASSES
from clfmetrics._matrix import MAX_MATRIX_CLASSES
from docsite.page import LANGUAGES, ROOT

MODULES = ["clfmetrics", "clfmetrics.datasets", "clfmetrics.files", "clfmetrics.plots"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_api_page_lists_exactly_what_is_exported(lang):
    page = (ROOT / f"docs/{lang}/reference/api.md").read_text("utf-8")
    exported = {f"{m}.{name}" for m in MODULES for name in importlib.import_module(m).__all__}
    assert set(re.findall(r"^::: (\S+)", page, re.MULTILINE)) == exported - set(MODULES)


def test_the_stated_limits_are_the_real_ones():
    page = (ROOT / "docs/en/reference/rules.md").read_text("utf-8")
    assert re.findall(r"up to ([\d,]*\d)", page) == [f"{MAX_CLASSES:,}", f"{MAX_MATRIX_CLASSES:,}"]
