"""Data for the figures of the lesson on uncertainty."""

import numpy as np

from clfmetrics import choose_threshold, datasets, mcnemar


def twenty_splits() -> list[dict[str, float]]:
    """The lead of `shape` over `size` in specificity, with thresholds chosen on the other half."""
    data = datasets.tumours()
    y, splits = data.y_true, []
    for seed in range(20):
        val, test = np.array_split(np.random.default_rng(seed).permutation(len(y)), 2)
        benign = test[y[test] == 0]
        shape, size = (
            score[benign] >= choose_threshold(y[val], score[val], min_recall=0.9).threshold
            for score in (data.y_score["shape"], data.y_score["size"])
        )
        gap = mcnemar(y[benign], shape, size)
        splits.append({"low": gap.low, "difference": gap.difference, "high": gap.high})
    return splits
