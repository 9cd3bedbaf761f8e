"""Write the files of `clfmetrics.datasets`: `python -m docsite.make_datasets`."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from clfmetrics import datasets

Columns = dict[str, NDArray[Any]]


def out_of_fold(model: Any, features: NDArray[Any], y_true: NDArray[Any]) -> NDArray[Any]:
    """Each row's class probabilities, to four decimals, from a model that never saw the row."""
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    exact = cross_val_predict(model, features, y_true, cv=folds, method="predict_proba")
    rounded: NDArray[Any] = exact.round(4)
    # scikit-learn's multiclass ROC AUC refuses rows that do not add up to 1.
    rounded[np.arange(len(rounded)), rounded.argmax(axis=1)] += 1 - rounded.sum(axis=1)
    return rounded.round(4)


def tumours() -> Columns:
    """One feature a model: the two have nearly the same ROC AUC, and PR curves that cross."""
    data = load_breast_cancer()
    malignant = (data.target_names[data.target] == "malignant").astype(int)
    model = make_pipeline(StandardScaler(), LogisticRegression())
    columns = {"y_true": malignant}
    for name, feature in {"size": "mean radius", "shape": "mean concavity"}.items():
        measured = data.data[:, data.feature_names == feature]
        columns[name] = out_of_fold(model, measured, malignant)[:, 1]
    return columns


def digits() -> Columns:
    """Both models are held back, so that they make enough mistakes to learn from."""
    pixels, digit = load_digits(return_X_y=True)
    models = {
        "logistic": LogisticRegression(C=0.0003, max_iter=1000),
        "forest": RandomForestClassifier(max_depth=5, random_state=0),
    }
    columns = {"y_true": digit}
    for name, model in models.items():
        for label, scores in enumerate(out_of_fold(model, pixels, digit).T):
            columns[f"{name}_{label}"] = scores
    return columns


def main() -> None:
    for make in (tumours, digits):
        columns = make()
        path = Path(datasets.__file__).with_name(f"{make.__name__}.csv")
        table = np.column_stack(list(columns.values()))
        np.savetxt(path, table, fmt="%g", delimiter=",", header=",".join(columns), comments="")


if __name__ == "__main__":
    main()
