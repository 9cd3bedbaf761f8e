"""Figures for the metrics. Each function returns a plotly Figure, in English or Polish."""

from ._charts import bars, lines, per_class
from ._matrix import confusion_matrix
from ._means import fbeta, means

__all__ = ["bars", "confusion_matrix", "fbeta", "lines", "means", "per_class"]
