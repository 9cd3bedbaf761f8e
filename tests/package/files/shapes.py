"""One small set of predictions, and ways to write it and read it back."""

import json

from clfmetrics.files import read_predictions

TRUTH = [0, 0, 0, 0, 0, 1, 1, 1]
SCORES = [0.1, 0.4, 0.35, 0.7, 0.55, 0.3, 0.6, 0.8]
PREDICTED = [0, 0, 0, 1, 1, 0, 1, 1]
ROWS = list(zip(TRUTH, PREDICTED, SCORES, strict=True))
MATRIX = [[3, 2], [1, 2]]
AUC = 10 / 15


def table(header, rows, delimiter=","):
    lines = [delimiter.join(map(str, row)) for row in rows]
    return "\n".join([header, *lines] if header else lines) + "\n"


CSV = table("y_true,y_pred,score", ROWS)


def read(content, **choices):
    return read_predictions(content.encode() if isinstance(content, str) else content, **choices)


def summary(content, **choices):
    return json.loads(read(content, **choices).report().to_json())


def result(content, **choices):
    (only,) = summary(content, **choices)["results"]
    return only
