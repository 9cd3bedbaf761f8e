"""The package's parts import one way, and the site uses only its public face."""

import ast
from collections import Counter
from pathlib import Path

import clfmetrics

PACKAGE = Path(clfmetrics.__file__).parent
# A part imports only from itself and from those before it.
ORDER = (
    "_errors _words _inputs _labels _scores _inference _report _matrix _metrics _choose"
    " _pickles datasets __init__ plots files cli __main__"
)


def nodes(folder):
    for path in folder.rglob("*.py"):
        if "node_modules" not in path.parts:
            yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def imports(folder):
    """Each file with each dotted name that it imports from the package."""
    for path, node in nodes(folder):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert folder != PACKAGE or not getattr(node, "level", 0), f"relative import in {path}"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = ((prefix + alias.name).split(".") for alias in node.names)
            yield from ((path, name) for name in names if name[0] == "clfmetrics")


def test_imports_point_one_way():
    order = ORDER.split()
    assert {path.stem for path in PACKAGE.glob("*") if path.suffix in ("", ".py")} - {
        "__pycache__"
    } == set(order)
    backwards = []
    for path, name in imports(PACKAGE):
        importer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        imported = name[1] if name[1:] and name[1] in order else "__init__"
        is_lazy = importer == "__init__" and imported in ("files", "plots")  # for type checkers
        if order.index(imported) > order.index(importer) and not is_lazy:
            backwards.append(f"{path.relative_to(PACKAGE)} imports {'.'.join(name)}")
    assert backwards == []


def test_a_class_name_means_one_thing():
    names = Counter(node.name for _, node in nodes(PACKAGE) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_site_imports_no_private_name():
    found = [(path.name, ".".join(name)) for path, name in imports(PACKAGE.with_name("docsite"))]
    assert found
    assert [(file, name) for file, name in found if "._" in name] == []
