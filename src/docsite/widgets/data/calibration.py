"""Simulated photos and payments, the same as in the lesson's code, and their isotonic curves."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression

from clfmetrics import reliability, roc_auc

Truth = NDArray[np.bool_]
Scores = NDArray[np.float64]


def _curve(y: Truth, y_prob: Scores) -> dict[str, Any]:
    """Both ends of each step, and the band's outline at each fiftieth of the scale."""
    curve = reliability(y, y_prob)
    ends = np.column_stack([curve.low, curve.rate, curve.high, curve.rate]).reshape(-1, 2)
    chance = curve.chance()
    _, firsts = np.unique((50 * chance.scores).astype(int), return_index=True)
    kept = np.union1d(firsts, len(chance.scores) - 1)
    low, high = (np.column_stack([chance.scores, edge])[kept] for edge in (chance.low, chance.high))
    return {
        "steps": ends.round(3).tolist(),
        "band": np.vstack([low, high[::-1]]).round(3).tolist(),
        "p": chance.p_value,
    }


def _photos(count: int) -> tuple[Truth, Scores]:
    """Each photo shows a kitten with the very probability that is its score."""
    rng = np.random.default_rng(1)
    y_prob = rng.random(count)
    return rng.random(count) < y_prob, y_prob


def _payments() -> list[tuple[Scores, Truth]]:
    """The features and truth of a training, a validation and a test set."""
    rng = np.random.default_rng(0)
    y = rng.random(15_000) < 0.03
    features = rng.normal(1.65 * y)[:, None]
    return list(zip(np.split(features, 3), np.split(y, 3), strict=True))


def bin_count() -> dict[str, list[float]]:
    y, y_prob = _photos(200)
    return {
        "positives": np.sort(y_prob[y]).round(5).tolist(),
        "negatives": np.sort(y_prob[~y]).round(5).tolist(),
    }


def isotonic_steps() -> dict[str, Any]:
    truth, scores = [0, 0, 1, 0, 0, 1, 0, 1], [0.1, 0.2, 0.3, 0.35, 0.4, 0.6, 0.7, 0.8]
    curve = reliability(truth, scores)
    steps = [
        {"start": scores.index(low), "photos": int(rows), "kittens": round(rate * rows)}
        for low, rows, rate in zip(curve.low, curve.rows, curve.rate, strict=True)
    ]
    return {"truth": truth, "scores": scores, "steps": steps}


def chance_band() -> list[dict[str, Any]]:
    samples = []
    for count in (20, 200, 2000):
        y, y_prob = _photos(count)
        bold = y_prob**2 / (y_prob**2 + (1 - y_prob) ** 2)
        samples.append({"photos": count, "calibrated": _curve(y, y_prob), "bold": _curve(y, bold)})
    return samples


def fraud_weight() -> dict[str, Any]:
    train, _, (features, y) = _payments()
    fits = []
    for weight in (1, 2, 4, 8, 16, 32):
        model = LogisticRegression(class_weight={False: 1, True: weight}).fit(*train)
        y_prob = model.predict_proba(features)[:, 1]
        numbers = {"weight": weight, "mean": y_prob.mean(), "auc": roc_auc(y, y_prob)}
        fits.append(numbers | _curve(y, y_prob))
    honest = round(np.sum(~train[1]) / np.sum(train[1]))
    return {"prevalence": y.mean(), "honest": honest, "fits": fits}


def order_or_value() -> dict[str, Any]:
    train, validation, (features, y) = _payments()
    model = LogisticRegression(class_weight="balanced").fit(*train)
    mended = CalibratedClassifierCV(FrozenEstimator(model), method="sigmoid").fit(*validation)
    old, new = (each.predict_proba(features)[:, 1] for each in (model, mended))
    top, price = 100, 10

    def uses(y_prob: Scores) -> dict[str, float]:
        is_wrong = (y_prob >= 1 / (1 + price)) != y
        return {
            "auc": roc_auc(y, y_prob),
            "caught": int(y[np.argsort(y_prob)[-top:]].sum()),
            "expected": round(y_prob.sum()),
            "cost": int(is_wrong @ np.where(y, price, 1)),
        }

    setting = {"frauds": int(y.sum()), "top": top, "price": price}
    return setting | {"before": uses(old), "after": uses(new)}
