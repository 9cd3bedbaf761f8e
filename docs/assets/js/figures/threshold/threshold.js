/** One threshold, dragged across real scores. Its state is in the address, as #t=0.35. */

import { f1, outcomesAt, precision, recall } from "../../formulas.js";
import { followAddress, remember } from "../../kit/address.js";
import { draggable, handle, slider, snap } from "../../kit/controls.js";
import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { dots, net, outcomeOf, path, rect, span, text } from "../../kit/marks.js";
import { matrix } from "../../kit/matrix.js";
import { plane } from "../../kit/plane.js";
import { meter } from "../../kit/readouts.js";
import { asMatrix } from "../../kit/reserve.js";
import { enableSharing } from "../../kit/share.js";
import { h } from "../../kit/tree.js";
import { _ } from "../../words.js";

/** @typedef {import("../../formulas.js").Scores} Scores */
/** @typedef {import("../../kit/tree.js").Point} Point */

const START = { threshold: 0.5, isLinkDamaged: false };
const FIELD = { x: 18, y: 22, width: 324, height: 184 };
const CLASSES = [_("benign"), _("malignant")];
const DAMAGE = _("The threshold in the link is damaged: it should be a number from 0 to 1. Showing the default.");
const NOTE = { size: 12, halo: true };
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const line = plane(FIELD, { label: _("the model’s score"), ticks: [0, 0.25, 0.5, 0.75, 1] }, { ticks: [] });

/** @param {Point} point */
const moveTo = (point) => ({ threshold: snap(line.valuesAt(point)[0], 0, 1, 0.01) });

/**
 * One class as a swarm, which is widest where its scores crowd.
 * @param {number[]} scores In order, so that neighbours land far apart.
 * @param {boolean} isPositive
 * @param {number} threshold
 */
function drawSwarm(scores, isPositive, threshold) {
  const places = scores.map((score, k) => {
    const crowd = scores.filter((other) => Math.abs(other - score) < 0.04).length;
    const spread = Math.min(0.44, 0.055 * Math.sqrt(crowd));
    return line.at([score, (isPositive ? 0.25 : 0.75) + spread * (((k * GOLDEN_RATIO) % 1) - 0.5)]);
  });
  return [false, true].map((isAlarm) =>
    dots(places.filter((_place, k) => scores[k] >= threshold === isAlarm), 2.1, { tone: outcomeOf(isPositive, isAlarm) }),
  );
}

/** @param {string} given What follows "t=" in a link. */
function fromLink(given) {
  const value = given.replace(",", ".");
  const isValid = /^\d*\.?\d+$/.test(value) && Number(value) <= 1;
  return isValid ? { ...START, threshold: snap(Number(value), 0, 1, 0.01) } : { ...START, isLinkDamaged: true };
}

export default figure("threshold", {
  height: 408,
  prompt: _("Drag the line left until no malignant tumour is missed. How many false alarms does that cost?"),
  thumbnail: { x: 8, y: 0, width: 344, height: 224 },
  state: START,

  measure({ threshold }, /** @type {Scores} */ scores) {
    const counts = outcomesAt(scores, threshold);
    return { ...counts, precision: precision(counts), recall: recall(counts), f1: f1(counts) };
  },

  draw(it, /** @type {Scores} */ { positives, negatives }) {
    const [x, middle] = line.at([it.threshold, 0.5]);
    const [right, bottom] = line.at([1, 0]);
    const malignant = [span(`${_("misses")}: ${it.fn}`, "fn"), " ", _("of {n} malignant", { n: positives.length })];
    return [
      text([12, 9], _("no alarm"), { tone: "muted", bold: true }),
      text([348, 9], _("alarm: score ≥ {threshold}", { threshold: decimal(it.threshold, 2) }), {
        tone: "accent",
        bold: true,
        anchor: "end",
      }),
      rect({ ...FIELD, x: 8, width: 344 }, { tone: "muted", fill: "wash", opacity: 0.4 }),
      line.node,
      net({ ...FIELD, x, width: right + 9 - x }, 4),
      path([[8, middle], [352, middle]], { tone: "muted", stroke: 1, dashed: true }),
      drawSwarm(negatives, false, it.threshold),
      drawSwarm(positives, true, it.threshold),
      text([right + 3, FIELD.y + 12], `${_("false alarms")}: ${it.fp}`, { ...NOTE, tone: "fp", bold: true, anchor: "end" }),
      text([right + 3, FIELD.y + 26], _("of {n} benign", { n: negatives.length }), { ...NOTE, anchor: "end" }),
      text([FIELD.x - 5, bottom - 12], malignant, NOTE),
      matrix({ x: 44, y: 280, width: 156, height: 126 }, { counts: asMatrix(it), names: CLASSES, positive: 1 }).node,
      meter({ x: 218, y: 281, width: 130 }, _("precision"), it.precision),
      meter({ x: 218, y: 325, width: 130 }, _("recall"), it.recall, { tone: "second" }),
      meter({ x: 218, y: 369, width: 130 }, "F1", it.f1, { tone: "ink" }),
      // The field lies over the knob, so that a finger can scroll the page from anywhere on it.
      handle([x, middle], moveTo),
      draggable({ ...FIELD, x: 0, width: 360 }, moveTo),
    ];
  },

  controls: ({ threshold, isLinkDamaged }) => [
    slider("threshold", _("Threshold"), threshold, { step: 0.01, text: decimal(threshold, 2) }),
    isLinkDamaged && h("b", { role: "alert" }, DAMAGE),
  ],

  speak: (it) =>
    _("Missed tumours: {fn}. False alarms: {fp}. Precision: {precision}. Recall: {recall}.", {
      fn: it.fn,
      fp: it.fp,
      precision: decimal(it.precision, 2),
      recall: decimal(it.recall, 2),
    }),

  start(element, change, now) {
    const link = () => `#t=${now().threshold}`;
    enableSharing(element, link);
    element.addEventListener("statechange", () => {
      if (now().isLinkDamaged) change({ isLinkDamaged: false });
      remember(link());
    });
    followAddress((fragment, isSought) => {
      const given = new URLSearchParams(fragment.slice(1)).get("t");
      if (given === null) return;
      change(fromLink(given));
      // In a frame this would scroll the host's page.
      if (isSought && window === top) element.scrollIntoView();
    });
  },
});
