/** A net over a meadow, and the two fractions that it makes of the animals. */

import { precision, recall } from "../../formulas.js";
import { draggable, handle, slider, snap } from "../../kit/controls.js";
import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { inset, pack } from "../../kit/layouts.js";
import { animal, net, path, rect, span, text } from "../../kit/marks.js";
import { drawMeadow, drawOutcomes } from "../../kit/meadow.js";
import { formula, over, term } from "../../kit/readouts.js";
import { MEADOW, NET, judged, tally } from "../../kit/reserve.js";
import { _ } from "../../words.js";

/** @typedef {ReturnType<typeof judged>} Animals */

const [RIGHT, BOTTOM] = [MEADOW.x + MEADOW.width, MEADOW.y + MEADOW.height];

/** @param {import("../../kit/tree.js").Point} point */
const moveTo = ([x, y]) => ({ x: snap(x, MEADOW.x, RIGHT, 2), y: snap(y, MEADOW.y, BOTTOM, 2) });

/**
 * The hits over the group that they belong to. Each hit stands above itself.
 * @param {number} y
 * @param {{name: string, question: string, value: number, animals: Animals, isNet: boolean}} fraction
 */
function drawFraction(y, { name, question, value, animals, isNet }) {
  const tone = isNet ? "accent" : "second";
  const tray = { x: 12, y: y + 55, width: 222, height: 32 };
  const { size, places } = pack(animals.length, inset(tray, 5, 1), { largest: 24, flush: true });
  const hits = animals.filter(({ outcome }) => outcome === "tp");
  const held = { ...tray, width: Math.max(tray.height, ...places.map(([x]) => x - tray.x + size / 2 + 5)) };
  const [bar, whole] = [y + 49, animals.length];
  return [
    text([12, y + 10], [span(name, tone), " ", span(question, "muted", false)], { size: 15 }),
    hits.map(({ kind }, k) => animal([places[k][0], bar - 3 - size / 2], kind, { tone: "tp", size: size * 0.9 })),
    path([[tray.x, bar], [tray.x + held.width, bar]], { stroke: 1.75 }),
    isNet ? net(held) : rect(held, { tone, stroke: 2.5, radius: 10 }),
    animals.map(({ kind, outcome }, k) => animal(places[k], kind, { tone: outcome, size: size * 0.9 })),
    formula([300, bar], ["=", over([term(hits.length, "tp")], [term(whole)]), "="], { size: 16, anchor: "end" }),
    text([350, bar], decimal(value, 2), { size: 25, tone, bold: true, anchor: "end" }),
  ];
}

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
    const animals = judged(it);
    /** @type {import("../../kit/tree.js").Point} */
    const grip = [Math.min(RIGHT - 14, Math.max(MEADOW.x + 14, it.x - 0.35 * it.r)), Math.min(BOTTOM - 14, it.y + 0.94 * it.r)];
    /** @param {string[]} outcomes */
    const only = (...outcomes) => outcomes.flatMap((wanted) => animals.filter(({ outcome }) => outcome === wanted));
    return [
      drawMeadow(it),
      drawOutcomes(219, it),
      drawFraction(270, { name: _("Precision:"), question: _("how much of the catch is kittens?"), value: it.precision, animals: only("tp", "fp"), isNet: true }),
      drawFraction(367, { name: _("Recall:"), question: _("how many of the kittens are caught?"), value: it.recall, animals: only("tp", "fn"), isNet: false }),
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
