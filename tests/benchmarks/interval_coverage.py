"""How often does each 95% interval hold the true value?

Run `python -m tests.benchmarks.interval_coverage` for the table in reference/intervals.md.

A row is positive with probability 0.1. A model's score is normal with variance 1, around 0 for a
negative and around a shift for a positive, and its threshold is half of that shift. So every true
value is known. Model B, for the differences, has 0.8 of A's shift and noise correlated with A's.
Equal variances suit the "score" method, so the "wide" rows double the spread of the positives.
"""

import math
import warnings
from statistics import NormalDist

import numpy as np

import clfmetrics

ROWS, PREVALENCE, TEST_SETS = 200, 0.1, 2000
MODELS = {"weak": 0.75, "good": 0.95, "very good": 0.99}  # by ROC AUC
B_SHIFT, CORRELATION = 0.8, 0.5
CLASS_SHARES = np.array([0.6, 0.3, 0.1])
TWENTY_SHARES = np.full(20, 0.05)
NORMAL = NormalDist()

BINARY = {
    "accuracy": ("accuracy", {}),
    "precision": ("precision", {}),
    "recall": ("recall", {}),
    "specificity": ("specificity", {}),
    "npv": ("npv", {}),
    "f1": ("f1", {}),
    "fbeta, beta=2": ("fbeta", {"beta": 2}),
    "f1, macro": ("f1", {"average": "macro"}),
    "balanced_accuracy": ("balanced_accuracy", {}),
    "mcc": ("mcc", {}),
    "cohen_kappa": ("cohen_kappa", {}),
}
THREE_CLASSES = {
    "f1, macro (3)": ("f1", {"average": "macro"}),
    "f1, weighted (3)": ("f1", {"average": "weighted"}),
    "mcc (3)": ("mcc", {}),
}
TWENTY_CLASSES = {"f1, macro (20)": ("f1", {"average": "macro"})}


def expected_matrix(shares, shift):
    """The share of all rows in each cell. Every class has the same recall; errors spread evenly."""
    recall, right = NORMAL.cdf(shift / 2), np.eye(len(shares))
    rates = recall * right + (1 - recall) * (1 - right) / (len(shares) - 1)
    return clfmetrics.ConfusionMatrix(np.array(shares)[:, None] * rates)


def true_auc(shift):
    return NORMAL.cdf(shift / math.sqrt(2))


def true_average_precision(shift):
    """The mean of precision over evenly spaced recalls."""
    recall = (np.arange(100_000) + 0.5) / 100_000
    fpr = np.array([NORMAL.cdf(NORMAL.inv_cdf(r) - shift) for r in recall])
    return np.mean(PREVALENCE * recall / (PREVALENCE * recall + (1 - PREVALENCE) * fpr))


def true_values(shift):
    a, b = (expected_matrix([1 - PREVALENCE, PREVALENCE], s) for s in (shift, B_SHIFT * shift))
    three = expected_matrix(CLASS_SHARES, shift)
    return {
        **{name: getattr(a, m)(**options) for name, (m, options) in BINARY.items()},
        **{name: getattr(three, m)(**options) for name, (m, options) in THREE_CLASSES.items()},
        "f1, macro (20)": expected_matrix(TWENTY_SHARES, shift).f1(average="macro"),
        "roc_auc": true_auc(shift),
        "roc_auc, wide": true_auc(shift),
        "average_precision": true_average_precision(shift),
        "compare_auc": true_auc(shift) - true_auc(B_SHIFT * shift),
        "mcnemar": a.accuracy() - b.accuracy(),
        "compare_f1": a.f1() - b.f1(),
    }


def intervals(shift, rng, seed):
    """Draw one test set, and yield each metric's name, method and interval."""
    y_true = rng.random(ROWS) < PREVALENCE
    noise, other = rng.normal(size=(2, ROWS))
    a = shift * y_true + noise
    b = B_SHIFT * shift * y_true + CORRELATION * noise + math.sqrt(1 - CORRELATION**2) * other
    pred_a, pred_b = a >= shift / 2, b >= B_SHIFT * shift / 2
    three = rng.multinomial(ROWS, expected_matrix(CLASS_SHARES, shift).counts.ravel())
    twenty = rng.multinomial(ROWS, expected_matrix(TWENTY_SHARES, shift).counts.ravel())
    for matrix, metrics in (
        (clfmetrics.confusion_matrix(y_true, pred_a), BINARY),
        (clfmetrics.ConfusionMatrix(three.reshape(3, 3)), THREE_CLASSES),
        (clfmetrics.ConfusionMatrix(twenty.reshape(20, 20)), TWENTY_CLASSES),
    ):
        for name, (metric, options) in metrics.items():
            interval = matrix.interval(metric, seed=seed, **options)
            yield name, interval.method, interval
    for method in "logit", "wald", "score":
        yield "roc_auc", method, clfmetrics.roc_auc_interval(y_true, a, method=method)
    wide = np.where(y_true, 2 * noise + shift * math.sqrt(5 / 2), noise)  # the same true AUC
    for method in "logit", "score":
        yield "roc_auc, wide", method, clfmetrics.roc_auc_interval(y_true, wide, method=method)
    precision = clfmetrics.average_precision_interval(y_true, a, seed=seed)
    yield "average_precision", precision.method, precision
    for method in "wald", "score":
        yield "compare_auc", method, clfmetrics.compare_auc(y_true, a, b, method=method)
    yield "mcnemar", "wald + 2", clfmetrics.mcnemar(y_true, pred_a, pred_b)
    yield "compare_f1", "bootstrap", clfmetrics.compare_f1(y_true, pred_a, pred_b, seed=seed)


def coverage(auc, test_sets):
    """The share of test sets whose interval holds the true value, by metric and method."""
    shift = math.sqrt(2) * NORMAL.inv_cdf(auc)
    truth, rng, held = true_values(shift), np.random.default_rng(0), {}
    with warnings.catch_warnings(action="ignore", category=clfmetrics.InputWarning):
        warnings.simplefilter("ignore", clfmetrics.UndefinedMetricWarning)
        for seed in range(test_sets):
            for name, method, interval in intervals(shift, rng, seed):
                is_held = interval.low <= truth[name] <= interval.high
                held.setdefault((name, method), []).append(is_held)
    return {key: np.mean(values) for key, values in held.items()}


def percentage(share):
    text = f"{100 * share:.1f}"
    return text if 93 <= float(text) <= 97 else f"**{text}**"


def main():
    columns = [coverage(auc, TEST_SETS) for auc in MODELS.values()]
    print("| Metric | Method |", " | ".join(MODELS), "|")
    print("|---|---|" + "--:|" * len(MODELS))
    for name, method in columns[0]:
        cells = (percentage(column[name, method]) for column in columns)
        print(f"| `{name}` | {method} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
