"""Figures for the metrics. Each function returns a plotly Figure, in English or Polish."""

from ._charts import bars, lines
from ._curves import pr_curve, roc_curve
from ._intervals import intervals
from ._matrix import confusion_matrix
from ._means import means
from ._thresholds import cost_by_threshold, metrics_by_threshold, score_distribution

__all__ = [
    "bars",
    "confusion_matrix",
    "cost_by_threshold",
    "intervals",
    "lines",
    "means",
    "metrics_by_threshold",
    "pr_curve",
    "roc_curve",
    "score_distribution",
]
