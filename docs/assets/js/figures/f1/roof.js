/**
 * Precision and recall as two posts under one roof. Halfway along, the roof is as high as their plain mean.
 * Above the crossing of the diagonals, it is as high as their harmonic mean.
 */

import { arithmetic, harmonic } from "../../formulas.js";
import { scale } from "../../kit/layouts.js";
import { dot, path } from "../../kit/marks.js";
import { group } from "../../kit/tree.js";

/** @typedef {import("../../kit/tree.js").Point} Point */

/** @type {(precision: number, recall: number) => {precision: number, recall: number, mean: number, f1: number}} */
export const means = (precision, recall) =>
  ({ precision, recall, mean: arithmetic(precision, recall, 0.5), f1: harmonic(precision, recall, 0.5) });

/**
 * @param {import("../../kit/tree.js").Box} box A value of 1 is as high as the box.
 * @param {ReturnType<typeof means>} it
 * @param {number} thickness Of a post.
 */
export function roof(box, { precision, recall, mean, f1 }, thickness) {
  const [x, y] = [scale([0, 1], [box.x, box.x + box.width]), scale([0, 1], [box.y + box.height, box.y])];
  /** @type {(along: number, height: number) => Point} */
  const at = (along, height) => [x(along), y(height)];
  const crossing = precision / (precision + recall);
  const tops = { precision: at(0, precision), recall: at(1, recall), mean: at(0.5, mean), f1: at(crossing, f1) };
  /** @type {(top: Point, paint: import("../../kit/marks.js").Paint) => import("../../kit/tree.js").Tree} */
  const post = (top, paint) => path([top, [top[0], y(0)]], paint);
  return {
    tops,
    node: group([
      path([at(0, 0), tops.precision, tops.recall, at(1, 0)], { tone: "muted", fill: "solid", opacity: 0.1 }),
      path([at(0, 0), tops.recall], { tone: "second", stroke: 0.22 * thickness }),
      path([at(1, 0), tops.precision], { tone: "accent", stroke: 0.22 * thickness }),
      path([tops.precision, tops.recall], { tone: "muted" }),
      post(tops.precision, { tone: "accent", stroke: thickness }),
      post(tops.recall, { tone: "second", stroke: thickness }),
      post(tops.mean, { tone: "muted", dashed: true }),
      dot(tops.mean, 0.4 * thickness + 1.5, { tone: "muted" }),
      post(tops.f1, { stroke: 0.5 * thickness }),
      dot(at(crossing, f1 / 2), 0.45 * thickness, { tone: "card" }),
      dot(at(crossing, f1 / 2), 0.45 * thickness, { fill: undefined }),
      dot(tops.f1, 0.5 * thickness + 2),
    ]),
  };
}
