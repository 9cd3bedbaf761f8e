"""Figures for the metrics. Each function returns a plotly Figure, in English or Polish."""

from ._charts import bars, lines, per_class
from ._curves import pr_curve, roc_curve
from ._intervals import intervals
from ._matrix import confusion_matrix
from ._means import fbeta, means
from ._thresholds import cost_by_threshold, metrics_by_threshold, score_distribution

__all__ = [
    "bars",
    "confusion_matrix",
    "cost_by_threshold",
    "fbeta",
    "intervals",
    "lines",
    "means",
    "metrics_by_threshold",
    "per_class",
    "pr_curve",
    "roc_curve",
    "score_distribution",
]
