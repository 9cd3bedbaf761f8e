"""The package beside its peers, on the same arrays, input checks included."""

import compileall
import statistics
import subprocess
import sys
import timeit
import tracemalloc
from functools import partial

import numpy as np
import pycm
import rapidstats
from sklearn import metrics as sklearn
from sklearn.isotonic import IsotonicRegression

import clfmetrics
from tests.benchmarks.timing import duration, header, row, seconds

MILLION = 10**6
PEERS = ["scikit-learn", "rapidstats", "pycm", "np.sort"]


def labels(rows, classes):
    rng = np.random.default_rng(0)
    truth = rng.integers(classes, size=rows)
    return truth, np.where(rng.random(rows) < 0.8, truth, rng.integers(classes, size=rows))


def f1(rows, dtype=bool):
    data = [column.astype(dtype) for column in labels(rows, 2)]
    return data, {
        "clfmetrics": clfmetrics.f1,
        "scikit-learn": sklearn.f1_score,
        "rapidstats": lambda *data: rapidstats.metrics.confusion_matrix(*data).fbeta,
    }


def report(rows, names=None, form=np.asarray):
    def macro_f1(classification_report):
        return lambda *data: classification_report(*data, output_dict=True)["macro avg"]["f1-score"]

    data = [form(column if names is None else names[column]) for column in labels(rows, 10)]
    return data, {
        "clfmetrics": macro_f1(clfmetrics.classification_report),
        "scikit-learn": macro_f1(sklearn.classification_report),
        "pycm": lambda *data: pycm.ConfusionMatrix(*data).F1_Macro,
    }


def scored(rows, positives=0.05, decimals=None):
    rng = np.random.default_rng(0)
    truth = rng.random(rows) < positives
    scores = 1 / (1 + np.exp(-rng.normal(1.5 * truth)))
    return [truth, scores if decimals is None else scores.round(decimals)]


def long_rise(rows):
    """The worst case for pooling in rounds: a rate that rises in the smallest steps, then drops.

    Each step is a fraction with a small denominator, as a run of positives and then of negatives.
    The negatives on top swallow the steps one after another.
    """
    size = np.arange(2, rows ** (1 / 3) * 1.6, dtype=int)[:, None]
    hits, size = np.broadcast_arrays(np.arange(1, size.max()), size)
    lowest_terms = (hits < size) & (np.gcd(hits, size) == 1)
    hits, size = hits[lowest_terms], size[lowest_terms]
    runs = np.column_stack([hits, size - hits])[np.argsort(hits / size)].ravel()
    rise = np.repeat(np.arange(len(runs)) % 2 == 0, runs)
    order = np.random.default_rng(0).permutation(rows)
    return [np.pad(rise, (0, rows - len(rise)))[order], order / rows]


def weighted_rise(rows):
    """With weights, every pair of rows can be such a step, and one heavy negative is the drop."""
    order = np.random.default_rng(0).permutation(rows)
    truth = order % 2 == 0
    weight = np.where(order == rows - 1, rows**2, np.where(truth, 1 + order / rows, 1))
    return [truth, order / rows, weight]


def area(name, rows, **options):
    return scored(rows, **options), {
        "clfmetrics": getattr(clfmetrics, name),
        "scikit-learn": getattr(sklearn, f"{name}_score"),
        "rapidstats": getattr(rapidstats.metrics, name),
        "np.sort": lambda _, scores: np.sort(scores),
    }


def brier_score(rows):
    return scored(rows), {
        "clfmetrics": clfmetrics.brier_score,
        "scikit-learn": sklearn.brier_score_loss,
    }


def reliability(rows, data=scored):
    """Both give the area under the fitted curve, from the lowest score to the highest."""

    def ours(truth, scores, weight=None):
        found = clfmetrics.reliability(truth, scores, sample_weight=weight)
        return np.trapezoid(found.rate.repeat(2), np.column_stack([found.low, found.high]).ravel())

    def theirs(truth, scores, weight=None):
        fitted = IsotonicRegression().fit(scores, truth, weight)
        return np.trapezoid(fitted.y_thresholds_, fitted.X_thresholds_)

    return data(rows), {"clfmetrics": ours, "scikit-learn": theirs}


def bootstrap(rows):
    def ours(*data):
        return clfmetrics.confusion_matrix(*data).interval("mcc", draws=1000).low

    theirs = rapidstats.Bootstrap(iterations=1000, seed=0).confusion_matrix
    return f1(rows)[0], {"clfmetrics": ours, "rapidstats": lambda *data: theirs(*data).mcc[0]}


NAMES = np.array([f"class {letter}" for letter in "abcdefghij"])
WORK = [
    ("F1, booleans", f1, 10 * MILLION),
    ("F1, integers", partial(f1, dtype=int), 100),
    ("Report, 10 integer classes", report, 10 * MILLION),
    ("Report, 10 text classes, arrays", partial(report, names=NAMES), MILLION),
    (
        "Report, 10 text classes, lists",
        partial(report, names=NAMES, form=np.ndarray.tolist),
        MILLION,
    ),
    *(
        (f"{title}, {case}", partial(area, name, **options), 10 * MILLION)
        for case, options in [
            ("5% positives", {}),
            ("balanced", {"positives": 0.5}),
            ("heavy ties", {"decimals": 2}),
        ]
        for title, name in [("ROC AUC", "roc_auc"), ("AP", "average_precision")]
    ),
    ("Brier score", brier_score, 10 * MILLION),
    ("Reliability, 5% positives", reliability, 10 * MILLION),
    (
        "Reliability, balanced",
        partial(reliability, data=partial(scored, positives=0.5)),
        10 * MILLION,
    ),
    ("Reliability, a long rise", partial(reliability, data=long_rise), 10 * MILLION),
    ("Reliability, a long rise, weighted", partial(reliability, data=weighted_rise), MILLION),
    ("Bootstrap of MCC, 1,000 draws", bootstrap, 100_000),
]


def peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.1f} MB"


def import_times():
    """Taken in turns, so that a change in the machine's load falls on both alike."""
    commands = [[sys.executable, "-c", f"import {name}"] for name in ("clfmetrics", "numpy")]
    compileall.compile_dir(clfmetrics.__path__[0], quiet=1)  # as pip does, and did for numpy
    runs = [partial(subprocess.run, command, check=True) for command in commands]
    rounds = [[timeit.timeit(run, number=1) for run in runs] for _ in range(31)]
    return map(statistics.median, zip(*rounds, strict=True))


def main():
    header("Work", "Rows", "clfmetrics", *PEERS)
    growth = []
    for title, prepare, rows in WORK:
        data, functions = prepare(rows)
        calls = {name: partial(function, *data) for name, function in functions.items()}
        ours = calls.pop("clfmetrics")
        own_time, cells = seconds(ours), dict.fromkeys(PEERS, "")
        for name, call in calls.items():
            if name != "np.sort":  # two bootstraps differ by their draws
                tolerance = 1e-3 if prepare is bootstrap else 1e-9
                assert abs(call() - ours()) < tolerance, f"{name} disagrees on {title}"
            taken = seconds(call)
            cells[name] = f"{duration(taken)} ({taken / own_time:.{1 + (name == 'np.sort')}f}×)"
        row(title, f"{rows:,}", duration(own_time), *cells.values())
        if rows == 10 * MILLION:
            smaller = seconds(partial(functions["clfmetrics"], *prepare(MILLION)[0]))
            growth.append((title, f"{own_time / smaller:.1f}×", peak_megabytes(ours)))

    header("Work", "Time, from 1 to 10 million rows", "Peak memory beyond the input")
    for cells in growth:
        row(*cells)
    ours, numpy = import_times()
    print(f"\nimport clfmetrics: {duration(ours)}; numpy: {duration(numpy)} ({ours / numpy:.2f}×)")
