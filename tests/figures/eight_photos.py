"""The queue that the lessons on scores share."""

import itertools

import numpy as np

TRUTH = np.array([1, 0, 1, 0, 0, 1, 0, 0])
SCORES = np.array([0.8, 0.7, 0.6, 0.4, 0.35, 0.3, 0.2, 0.1])
# One order of the photos for each way to place the kittens.
ORDERS = list({tuple(TRUTH[[*o]]): o for o in itertools.permutations(range(8))}.values())
