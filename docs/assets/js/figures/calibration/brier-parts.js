/** From no model to the bent one in two steps: sorting the photos lowers the Brier score, and bending raises it. */

import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { arrow, dot, path, rect, text } from "../../kit/marks.js";
import { _, pgettext } from "../../words.js";
import { diagram } from "./diagram.js";
import { STRAIGHT, brier } from "./probabilities.js";
import { TOO_HIGH, levelled, pointOf, scoresOf, stacksOf } from "./stacks.js";

const [SORTED, BENT] = [stacksOf(STRAIGHT), stacksOf(TOO_HIGH)];
const [SIDE, ROW, LEFT, UNIT] = [58, 70, 84, 1040];

/**
 * @param {number} y
 * @param {number[][]} points
 */
function drawSmallDiagram(y, points) {
  const box = { x: 12, y, width: SIDE, height: SIDE };
  const axes = diagram(box, {}, {});
  return [rect(box, { tone: "faint", stroke: 1, radius: 0 }), axes.diagonal, points.map((point) => dot(axes.at(point), 4, { tone: "accent" }))];
}

export default figure("brier-parts", {
  height: 250,

  measure() {
    const [blind, sorted, bent] = [levelled(SORTED), SORTED, BENT].map((stacks) => brier(scoresOf(stacks)));
    return { uncertainty: blind, discrimination: blind - sorted, miscalibration: bent - sorted, brier: bent };
  },

  draw({ uncertainty, discrimination, miscalibration, brier }) {
    const [{ score }] = levelled(SORTED);
    const sorted = uncertainty - discrimination;
    const rows = [
      { name: pgettext("Brier", "uncertainty"), step: _("one score for every photo"), points: [[score, score]], from: uncertainty, to: uncertainty, value: uncertainty },
      { name: `− ${_("discrimination")}`, step: _("sort the photos into stacks"), points: SORTED.map(pointOf), from: uncertainty, to: sorted, value: discrimination },
      { name: `+ ${_("miscalibration")}`, step: _("bend the scores"), points: BENT.map(pointOf), from: sorted, to: brier, value: miscalibration },
    ];
    /** @param {number} value */
    const x = (value) => LEFT + UNIT * value;
    return [
      rows.map(({ name, step, points, from, to, value }, k) => {
        const y = 4 + ROW * k;
        const bar = { x: LEFT, y: y + 39, height: 18 };
        return [
          drawSmallDiagram(y, points),
          text([LEFT, y + 8], name, { size: 15, bold: true }),
          text([x(uncertainty), y + 8], decimal(value, 3), { size: 15, bold: true, anchor: "end" }),
          text([LEFT, y + 26], step, { size: 13, tone: "muted" }),
          rect({ ...bar, width: UNIT * Math.min(from, to) }, { tone: "muted", fill: "solid", radius: 3, opacity: 0.55 }),
          from !== to && [
            rect({ ...bar, x: x(sorted), width: UNIT * value }, to < from ? { tone: "muted", dashed: true, radius: 3 } : { tone: "accent", fill: "solid", radius: 3 }),
            arrow([x(from) + 7 * Math.sign(to - from), y + 48], [x(to) - 7 * Math.sign(to - from), y + 48], { tone: to < from ? "ink" : "card", stroke: 2 }),
          ],
        ];
      }),
      path([[LEFT, 216], [x(uncertainty), 216]], { stroke: 1.25 }),
      text([LEFT, 234], `= ${pgettext("in a formula", "Brier score")}`, { size: 17, bold: true }),
      text([x(uncertainty), 234], decimal(brier, 3), { size: 17, bold: true, anchor: "end" }),
    ];
  },
});
