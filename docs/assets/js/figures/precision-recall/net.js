/** A net over a meadow, and the two fractions that it makes of the animals. */

import { precision, recall } from "../../formulas.js";
import { draggable, handle, slider, snap } from "../../kit/controls.js";
import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { span, text } from "../../kit/marks.js";
import { drawMeadow, drawOutcomes } from "../../kit/meadow.js";
import { formula, over, term } from "../../kit/readouts.js";
import { MEADOW, NET, judged, tally } from "../../kit/reserve.js";
import { _ } from "../../words.js";
import { drawFraction } from "./fraction.js";

const [RIGHT, BOTTOM] = [MEADOW.x + MEADOW.width, MEADOW.y + MEADOW.height];

/** @param {import("../../kit/tree.js").Point} point */
const moveTo = ([x, y]) => ({ x: snap(x, MEADOW.x, RIGHT, 2), y: snap(y, MEADOW.y, BOTTOM, 2) });

const RATIOS = /** @type {const} */ ([
  { key: "precision", mistake: "fp", tone: "accent", y: 280, name: _("Precision:"), question: _("how much of the catch is kittens?") },
  { key: "recall", mistake: "fn", tone: "second", y: 377, name: _("Recall:"), question: _("how many of the kittens are caught?") },
]);

export default figure("net", {
  height: 458,
  prompt: _("The model says “kitten” of whatever is in its net. Drag the net, and widen it."),
  thumbnail: MEADOW,
  state: NET,

  measure(state) {
    const counts = tally(judged(state));
    return { ...counts, precision: precision(counts), recall: recall(counts) };
  },

  draw(it) {
    /** @type {import("../../kit/tree.js").Point} */
    const grip = [snap(it.x - 0.35 * it.r, MEADOW.x + 14, RIGHT - 14), snap(it.y + 0.94 * it.r, 38, BOTTOM - 14)];
    return [
      drawMeadow(it),
      drawOutcomes(219, it),
      RATIOS.map(({ key, mistake, tone, y, name, question }) => [
        text([12, y], [span(name, tone), " ", span(question, "muted", false)], { size: 15 }),
        drawFraction({ x: 12, y: y + 45, width: 222, height: 32 }, judged(it), mistake),
        formula([300, y + 39], ["=", over([term(it.tp, "tp")], [term(it.tp + it[mistake])]), "="], { anchor: "end" }),
        text([350, y + 39], decimal(it[key], 2), { size: 25, tone, bold: true, anchor: "end" }),
      ]),
      draggable(MEADOW, moveTo),
      handle([it.x, it.y], moveTo, { axes: "", reach: Math.min(it.r, 64) }),
      handle(grip, ([x, y]) => moveTo([it.x + x - grip[0], it.y + y - grip[1]]), { axes: "xy" }),
    ];
  },

  controls: ({ x, y, r }) => [
    slider("r", _("Size of the net"), r, { min: 16, max: 240, step: 2 }),
    slider("x", _("Net, left to right"), x, { min: MEADOW.x, max: RIGHT, step: 2, backstage: true }),
    slider("y", _("Net, top to bottom"), y, { min: MEADOW.y, max: BOTTOM, step: 2, backstage: true }),
  ],

  goals: (it) => [
    [_("recall 1"), it.recall === 1],
    [_("precision 1"), it.precision === 1],
    [_("both above 0.7"), it.recall > 0.7 && it.precision > 0.7],
  ],

  speak: (it) =>
    _("Kittens in the net: {tp}. Rabbits in the net: {fp}. Kittens missed: {fn}. Precision: {precision}. Recall: {recall}.", {
      ...it,
      precision: decimal(it.precision, 2),
      recall: decimal(it.recall, 2),
    }),
});
