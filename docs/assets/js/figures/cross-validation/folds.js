/** What the lesson's figures share: the two ways to sum up folds, and a swarm of results. */

import { f1, pooled, sum } from "../../formulas.js";
import { scatter } from "../../kit/layouts.js";
import { dots } from "../../kit/marks.js";

/**
 * In the mean, 0/0 counts as 0, as it does in scikit-learn.
 * @param {import("../../formulas.js").Outcomes[]} folds
 */
export const summary = (folds) => ({
  scores: folds.map(f1),
  mean: sum(folds.map((fold) => f1(fold) || 0)) / folds.length,
  pooled: f1(pooled(folds)),
});

/**
 * Dots along a line, spread upwards and downwards so that equal values stay apart.
 * @param {number[]} places
 * @param {number} middle
 * @param {number} height
 */
export function swarm(places, middle, height, r = 2.2) {
  const heights = scatter(places.length, { x: 0, y: middle - height / 2, width: 0, height });
  return dots(places.map((x, k) => [x, heights[k][1]]), r, { tone: "muted", opacity: 0.6 });
}
