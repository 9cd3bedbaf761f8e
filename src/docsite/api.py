"""A Griffe extension for the API page: spells out the aliases that a reader could not import."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import griffe


class SpellOutPrivateNames(griffe.Extension):
    """Writes `int | str` for `Label`, and `2000` for `bootstrap.DRAWS`. Drops private fields."""

    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for member in _members(pkg):
            if isinstance(member, griffe.Attribute):
                member.annotation = _spelt_out(member.annotation, pkg)
            elif isinstance(member, griffe.Function):
                member.returns = _spelt_out(member.returns, pkg)
                public = [one for one in member.parameters if not one.name.startswith("_")]
                member.parameters = griffe.Parameters(*public)
                for parameter in public:
                    parameter.annotation = _spelt_out(parameter.annotation, pkg)
                    parameter.default = _spelt_out(parameter.default, pkg)


def _members(parent: griffe.Object) -> Iterator[griffe.Object]:
    for member in parent.members.values():
        if isinstance(member, griffe.Object):
            yield member
            yield from _members(member)


def _spelt_out(code: str | griffe.Expr | None, package: griffe.Module) -> str | griffe.Expr | None:
    """The expression itself if it has no private name, so that its classes stay links."""
    if not isinstance(code, griffe.Expr):
        return code
    if isinstance(code, griffe.ExprName | griffe.ExprAttribute):
        path = code.canonical_path
        if path.startswith(f"{package.name}.") and "._" in path:
            with suppress(griffe.AliasResolutionError):  # it is another package's, like plotly's
                target = package.modules_collection[path]
                if target.is_attribute:
                    return _spelt_out(target.value, package)
        return code
    text = "".join(str(_spelt_out(part, package)) for part in code.iterate(flat=False))
    return code if text == str(code) else text
