/** A wide net for those who fear a miss, and a tight one for those who fear a false alarm. */

import { precision, recall } from "../../formulas.js";
import { figure } from "../../kit/figure.js";
import { text } from "../../kit/marks.js";
import { drawMeadow } from "../../kit/meadow.js";
import { meter } from "../../kit/readouts.js";
import { judged, tally } from "../../kit/reserve.js";
import { group } from "../../kit/tree.js";
import { _ } from "../../words.js";

const NETS = { wide: { x: 180, y: 112, r: 168 }, tight: { x: 190, y: 120, r: 52 } };
const SIDES = /** @type {const} */ ([
  { key: "wide", fear: _("A miss costs more"), example: _("screening for a disease") },
  { key: "tight", fear: _("A false alarm costs more"), example: _("a spam filter") },
]);

/** @param {import("../../kit/reserve.js").Net} net */
function score(net) {
  const counts = tally(judged(net));
  return { ...counts, precision: precision(counts), recall: recall(counts) };
}

export default figure("two-nets", {
  height: 226,
  measure: () => ({ wide: score(NETS.wide), tight: score(NETS.tight) }),

  draw: (it) =>
    SIDES.map(({ key, fear, example }, k) => {
      const x = 8 + 176 * k;
      return [
        text([x + 84, 12], fear, { bold: true, anchor: "middle" }),
        text([x + 84, 29], example, { size: 13, tone: "muted", anchor: "middle" }),
        group([drawMeadow(NETS[key], { size: 40, isNamed: false })], { transform: `translate(${x - 4} 42) scale(0.488)` }),
        meter({ x: x + 4, y: 154, width: 160 }, _("recall"), it[key].recall, { tone: "second" }),
        meter({ x: x + 4, y: 190, width: 160 }, _("precision"), it[key].precision),
      ];
    }),
});
