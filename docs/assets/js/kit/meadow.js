/** The reserve's animals on their meadow, and sorted into a matrix. */

import { _ } from "../words.js";
import { around, inset, pack, queue, scatter } from "./layouts.js";
import { animal, clipped, net, path, rect, span, tag, text } from "./marks.js";
import { MEADOW, OUTCOMES, judged } from "./reserve.js";
import { group } from "./tree.js";

/** @typedef {import("./tree.js").Box} Box */
/** @typedef {import("./marks.js").Outcome} Outcome */

const TUFTS = scatter(30, inset(MEADOW, 10)).filter(([x, y]) => judged().every(({ place }) => Math.hypot(place[0] - x, place[1] - y) > 24));

/**
 * @param {import("./reserve.js").Net} circle
 * @param {{size?: number, isNamed?: boolean}} options Reduced pictures want larger animals and no words.
 */
export function drawMeadow(circle, { size = 33, isNamed = true } = {}) {
  const { x, y, r } = circle;
  const name = [Math.min(MEADOW.width - 56, Math.max(72, x)), y - r - 2];
  return group([
    rect(MEADOW, { tone: "muted", fill: "wash", radius: 10, opacity: 0.4 }),
    path(TUFTS.map(([x, y]) => `M${x.toFixed(0)} ${y.toFixed(0)}v-6m-2 6-3-4m7 4 3-4`).join(""), { tone: "muted", stroke: 1, opacity: 0.4 }),
    clipped(MEADOW, [net(around([x, y], 2 * r))]),
    judged(circle).map(({ place, kind, outcome }) => animal(place, kind, { tone: outcome, size })),
    isNamed && tag([name[0], Math.max(12, name[1])], _("model: “kitten!”"), { tone: "accent" }),
  ]);
}

/**
 * The four outcomes with their counts, 44 units high.
 * @param {number} y
 * @param {import("../formulas.js").Outcomes} counts
 */
export function drawOutcomes(y, counts) {
  const columns = queue(4, { x: 4, y, width: 352, height: 44 });
  return group(
    Object.entries(OUTCOMES).map(([name, { kind, label }], k) => {
      const [outcome, middle] = [/** @type {Outcome} */ (name), columns[k].x + columns[k].width / 2];
      return [
        animal([middle - 22, y + 14], kind, { tone: outcome, size: 20 }),
        text([middle - 8, y + 15], [span(name.toUpperCase(), outcome), " ", span(String(counts[outcome]))], { size: 15 }),
        text([middle, y + 34], label, { size: 12, tone: "muted", anchor: "middle" }),
      ];
    }),
  );
}

/**
 * Gives each animal a place in its cell, under the cell's name and count.
 * @template {{outcome: Outcome}} Animal
 * @param {Animal[]} animals
 * @param {(truth: number, predicted: number) => Box} cell
 * @param {number} positive The class that the outcomes are named for: 1 is the kittens.
 */
export function inCells(animals, cell, positive = 1) {
  /** @param {boolean} isPositive */
  const classOf = (isPositive) => (isPositive ? positive : 1 - positive);
  return animals.map((one) => {
    const { kind, ring } = OUTCOMES[one.outcome];
    const mates = animals.filter(({ outcome }) => outcome === one.outcome);
    const { size, places } = pack(mates.length, inset(cell(classOf(kind === "kitten"), classOf(ring)), 5, 23, 5), { largest: 33 });
    return { ...one, place: places[mates.indexOf(one)], size: size * (ring ? 0.76 : 0.9), ring };
  });
}
