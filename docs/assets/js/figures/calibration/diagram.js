/** The reliability diagram: scores across, the share of positives up, and the diagonal on which they agree. */

import { animal, text } from "../../kit/marks.js";
import { plane } from "../../kit/plane.js";
import { group } from "../../kit/tree.js";
import { _ } from "../../words.js";

/** @typedef {import("../../kit/plane.js").Axis} Axis */
/** @typedef {{steps: number[][], band: number[][]}} Isotonic The curve's corners, and the outline of what chance gives. */

/**
 * No decision is made in this lesson, so both are grey, and the kittens stand out.
 * @param {import("../../kit/tree.js").Point} centre
 * @param {boolean} isKitten
 * @param {number} size
 */
export const photo = (centre, isKitten, size) =>
  animal(centre, isKitten ? "kitten" : "rabbit", { size, tone: isKitten ? "ink" : "muted", opacity: 0.7 });

/**
 * @param {import("../../kit/tree.js").Box} box
 * @param {Axis} horizontal
 * @param {Axis} vertical
 */
export function diagram(box, horizontal, vertical) {
  const axes = plane(box, horizontal, vertical);
  const diagonal = axes.curve([[0, 0], [1, 1]], { tone: "ink", stroke: 1.5, dashed: true });
  return {
    ...axes,
    diagonal,
    /** @param {Isotonic} curve */
    isotonic: ({ steps, band }) =>
      group([
        axes.curve(band, { tone: "muted", fill: "solid", opacity: 0.28 }),
        diagonal,
        axes.curve(steps),
        text([box.x + 4, box.y + 10], _("grey: chance"), { size: 12, tone: "muted", bold: true, halo: true }),
      ]),
  };
}
