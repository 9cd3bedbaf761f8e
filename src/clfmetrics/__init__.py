"""Measures of how good a classifier is, on numpy alone."""

from ._decisions import apply_threshold
from ._entities import entity_report
from ._errors import InputError, InputWarning, UndefinedMetricWarning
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
    "ConfusionMatrix",
    "InputError",
    "InputWarning",
    "UndefinedMetricWarning",
    "accuracy",
    "apply_threshold",
    "balanced_accuracy",
    "classification_report",
    "cohen_kappa",
    "confusion_matrix",
    "entity_report",
    "f1",
    "fbeta",
    "mcc",
    "npv",
    "precision",
    "recall",
    "specificity",
]
