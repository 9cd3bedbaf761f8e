"""How often does each 95% interval hold the true value?

Run `python -m tests.benchmarks.interval_coverage` for the tables in reference/intervals.md.

A row is positive with probability 0.1. A model's score is normal with variance 1, around 0 for a
negative and around a shift for a positive, and its threshold is half of that shift. So every true
value is known. Model B, for the differences, has 0.8 of A's shift and noise correlated with A's.
Equal variances suit the "score" method, so the "wide" rows double the spread of the positives.
"""

import contextlib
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
RARE, UNLABELLED, TRUE_RATE = 0.01, 1000, 0.3
GROUPS, GROUP_SIZE = 40, 10
# Redrawing rows is slow, so it gets fewer test sets, and fewer draws than its default.
REDRAWN_SETS, DRAWS = 1000, 500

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
AT_PREVALENCE = "precision", "npv", "f1", "accuracy"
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


def probability(score, shift):
    """The calibrated probability that a row with this score is positive."""
    return 1 / (1 + (1 - PREVALENCE) / PREVALENCE * np.exp(shift**2 / 2 - shift * score))


def true_brier(shift):
    noise = np.array([NORMAL.inv_cdf((i + 0.5) / 100_000) for i in range(100_000)])
    negatives, positives = probability(noise, shift), probability(noise + shift, shift)
    return (1 - PREVALENCE) * np.mean(negatives**2) + PREVALENCE * np.mean((1 - positives) ** 2)


def true_values(shift):
    a, b = (expected_matrix([1 - PREVALENCE, PREVALENCE], s) for s in (shift, B_SHIFT * shift))
    three, rare = expected_matrix(CLASS_SHARES, shift), expected_matrix([1 - RARE, RARE], shift)
    precision_a, precision_b = (true_average_precision(s) for s in (shift, B_SHIFT * shift))
    return {
        **{name: getattr(a, m)(**options) for name, (m, options) in BINARY.items()},
        **{name: getattr(three, m)(**options) for name, (m, options) in THREE_CLASSES.items()},
        "f1, macro (20)": expected_matrix(TWENTY_SHARES, shift).f1(average="macro"),
        **{f"{metric} (1%)": getattr(rare, metric)() for metric in AT_PREVALENCE},
        "roc_auc": true_auc(shift),
        "average_precision": precision_a,
        "compare_auc": true_auc(shift) - true_auc(B_SHIFT * shift),
        "mcnemar": a.accuracy() - b.accuracy(),
        "compare_f1": a.f1() - b.f1(),
        "true_rate": TRUE_RATE,
        "brier_score": true_brier(shift),
        "average_precision, A - B": precision_a - precision_b,
        "accuracy, A - B": a.accuracy() - b.accuracy(),
    }


def paired_noise(rng, *size):
    """Standard normal noise for model A and for model B."""
    noise, other = rng.normal(size=(2, *size))
    return np.array([noise, CORRELATION * noise + math.sqrt(1 - CORRELATION**2) * other])


def scores(y_true, noise, shift, spread=1):
    """Both models' scores. The spread of the positives leaves the true AUC as it is."""
    shifts = np.array([[shift], [B_SHIFT * shift]]) * math.sqrt((1 + spread**2) / 2)
    return np.where(y_true, spread * noise + shifts, noise)


def label_intervals(shift, rng, seed):
    """Draw one test set, and yield each metric's name, the case, the method and the interval."""
    y_true = rng.random(ROWS) < PREVALENCE
    a, b = scores(y_true, paired_noise(rng, ROWS), shift)
    pred_a, pred_b = a >= shift / 2, b >= B_SHIFT * shift / 2
    three = rng.multinomial(ROWS, expected_matrix(CLASS_SHARES, shift).counts.ravel())
    twenty = rng.multinomial(ROWS, expected_matrix(TWENTY_SHARES, shift).counts.ravel())
    two = clfmetrics.confusion_matrix(y_true, pred_a)
    for matrix, metrics in (
        (two, BINARY),
        (clfmetrics.ConfusionMatrix(three.reshape(3, 3)), THREE_CLASSES),
        (clfmetrics.ConfusionMatrix(twenty.reshape(20, 20)), TWENTY_CLASSES),
    ):
        for name, (metric, options) in metrics.items():
            interval = matrix.interval(metric, seed=seed, **options)
            yield name, "", interval.method, interval
    for metric in AT_PREVALENCE:
        interval = two.interval(metric, prevalence=RARE, seed=seed)
        yield f"{metric} (1%)", "", interval.method, interval
    yield "mcnemar", "", "wald + 2", clfmetrics.mcnemar(y_true, pred_a, pred_b)
    yield "compare_f1", "", "bootstrap", clfmetrics.compare_f1(y_true, pred_a, pred_b, seed=seed)


def judge_intervals(shift, rng, _):
    y_true, unlabelled = rng.random(ROWS) < PREVALENCE, rng.random(UNLABELLED) < TRUE_RATE
    verdicts = (rng.normal(shift * truth) >= shift / 2 for truth in (y_true, unlabelled))
    with contextlib.suppress(clfmetrics.InputError):  # a judge that looks no better than chance
        interval = clfmetrics.true_rate(y_true, *verdicts)
        yield "true_rate", "", interval.method, interval


def area_intervals(shift, rng, seed):
    y_true, noise = rng.random(ROWS) < PREVALENCE, paired_noise(rng, ROWS)
    cases = {"": scores(y_true, noise, shift), ", wide": scores(y_true, noise, shift, spread=2)}
    precision = clfmetrics.average_precision_interval(y_true, cases[""][0], seed=seed)
    yield "average_precision", "", precision.method, precision
    for case, (a, _) in cases.items():
        for method in "smoothed", "logit", "wald", "score":
            yield "roc_auc", case, method, clfmetrics.roc_auc_interval(y_true, a, method=method)
    for case, (a, b) in cases.items():
        for method in "smoothed", "wald", "score":
            yield "compare_auc", case, method, clfmetrics.compare_auc(y_true, a, b, method=method)


# Three metrics without the package's input checks, which would take most of the time.
def brier_score(y_true, y_prob):
    return (y_prob - y_true) @ (y_prob - y_true) / len(y_true)


def average_precision(y_true, y_score):
    positives, every = np.sort(-y_score[y_true]), np.sort(-y_score)
    tp, alarms = (side.searchsorted(positives, "right") for side in (positives, every))
    return (tp / alarms).sum() / len(positives)


def accuracy(y_true, y_pred):
    return np.count_nonzero(y_true == y_pred) / len(y_true)


def row_intervals(shift, rng, seed):
    for rows in ROWS, 5 * ROWS:
        y_true, case = rng.random(rows) < PREVALENCE, f" ({rows} rows)"
        a, b = scores(y_true, paired_noise(rng, rows), shift)
        options = {"draws": DRAWS, "seed": seed}
        interval = clfmetrics.bootstrap(brier_score, y_true, probability(a, shift), **options)
        yield "brier_score", case, "bootstrap()", interval
        gap = clfmetrics.compare(average_precision, y_true, a, b, **options)
        yield "average_precision, A - B", case, "compare()", gap


def group_intervals(shift, rng, seed):
    """The rows of a group share their class, and half of the variance of their noise."""
    groups = np.arange(GROUPS).repeat(GROUP_SIZE)
    y_true = (rng.random(GROUPS) < 0.5)[groups]
    noise = (paired_noise(rng, GROUPS)[:, groups] + paired_noise(rng, len(groups))) / math.sqrt(2)
    a, b = scores(y_true, noise, shift) >= [[shift / 2], [B_SHIFT * shift / 2]]
    options, case = {"groups": groups, "draws": DRAWS, "seed": seed}, f" ({GROUPS} groups)"
    yield "accuracy", case, "wilson", clfmetrics.confusion_matrix(y_true, a).interval("accuracy")
    yield "accuracy", case, "bootstrap()", clfmetrics.bootstrap(accuracy, y_true, a, **options)
    gap = clfmetrics.compare(accuracy, y_true, a, b, **options)
    yield "accuracy, A - B", case, "compare()", gap


def simulate(intervals, auc, test_sets):
    """Each row's share of intervals that hold the true value, and their mean width."""
    shift = math.sqrt(2) * NORMAL.inv_cdf(auc)
    truth, rng, results = true_values(shift), np.random.default_rng(0), {}
    with warnings.catch_warnings(action="ignore", category=clfmetrics.InputWarning):
        warnings.simplefilter("ignore", clfmetrics.UndefinedMetricWarning)
        for seed in range(test_sets):
            for name, case, method, found in intervals(shift, rng, seed):
                result = found.low <= truth[name] <= found.high, found.high - found.low
                results.setdefault((name + case, method), []).append(result)
    return {key: np.mean(values, axis=0) for key, values in results.items()}


def percentage(share):
    text = f"{100 * share:.1f}"
    return text if 93 <= float(text) <= 97 else f"**{text}**"


def table(*simulations, test_sets=TEST_SETS, widths=False):
    print("\n| Metric | Method |", " | ".join(MODELS), "|")
    print("|---|---|" + "--:|" * len(MODELS))
    for intervals in simulations:
        columns = [simulate(intervals, auc, test_sets) for auc in MODELS.values()]
        for name, method in columns[0]:
            results = (column[name, method] for column in columns)
            cells = (percentage(held) + f" ({width:.2f})" * widths for held, width in results)
            print(f"| `{name}` | `{method}` |", " | ".join(cells), "|", flush=True)


def main():
    table(label_intervals, judge_intervals)
    table(area_intervals, widths=True)
    table(row_intervals, group_intervals, test_sets=REDRAWN_SETS)


if __name__ == "__main__":
    main()
