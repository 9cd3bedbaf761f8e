import ast
import re
from pathlib import Path
from textwrap import dedent

import pytest

from docsite.page import LANGUAGES

DOCS = Path(__file__).parents[2] / "docs"


def calls(code):
    """Each call as text, with an average's name left out: the fence loops over those."""
    nodes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    return {re.sub(r"(?<=average=)[\w']+|, output_dict=True", "", ast.unparse(n)) for n in nodes}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_call_on_the_sheet_is_in_the_fence_that_checks_it(lang):
    sheet, rest = (DOCS / lang / "cheat-sheet.md").read_text(encoding="utf-8").split("```python")
    fence = dedent(rest.split("```")[0])
    shown = re.findall(r"`([^`]*\))`", sheet)
    assert shown
    assert calls("\n".join(shown)) <= calls(fence)
    assert all(average in fence for average in re.findall(r'average=("\w+")', sheet))
