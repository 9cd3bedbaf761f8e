"""The figures that the kit draws, and the calculator."""

from docsite.widgets.scripts import measure, measure_each

__all__ = ["measure", "measure_each"]
