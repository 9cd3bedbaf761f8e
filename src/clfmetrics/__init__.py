"""Measures of how good a classifier is, on numpy alone."""

import importlib
import typing

from . import datasets
from ._area_intervals import average_precision_interval, roc_auc_interval
from ._areas import average_precision, roc_auc
from ._choose import ThresholdChoice, choose_threshold
from ._compare import Comparison, compare_auc, compare_f1, mcnemar
from ._curves import PRCurve, ROCCurve, pr_curve, roc_curve
from ._decisions import apply_threshold
from ._entities import entity_report
from ._errors import InputError, InputWarning, UndefinedMetricWarning
from ._intervals import Interval
from ._matrix import ConfusionMatrix, confusion_matrix
from ._metrics import (
    accuracy,
    balanced_accuracy,
    classification_report,
    cohen_kappa,
    f1,
    fbeta,
    mcc,
    npv,
    precision,
    recall,
    specificity,
)

__all__ = [
    "Comparison",
    "ConfusionMatrix",
    "InputError",
    "InputWarning",
    "Interval",
    "PRCurve",
    "ROCCurve",
    "ThresholdChoice",
    "UndefinedMetricWarning",
    "accuracy",
    "apply_threshold",
    "average_precision",
    "average_precision_interval",
    "balanced_accuracy",
    "choose_threshold",
    "classification_report",
    "cohen_kappa",
    "compare_auc",
    "compare_f1",
    "confusion_matrix",
    "datasets",
    "entity_report",
    "f1",
    "fbeta",
    "mcc",
    "mcnemar",
    "npv",
    "pr_curve",
    "precision",
    "recall",
    "roc_auc",
    "roc_auc_interval",
    "roc_curve",
    "specificity",
]

if typing.TYPE_CHECKING:
    from . import files as files
    from . import plots as plots
else:

    def __getattr__(name: str) -> object:
        """Load `plots` and `files` on first use, so that importing the package needs only numpy."""
        if name in ("files", "plots"):
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
