/** A judge's pass rate and its correction, and how its verdicts are drawn. */

import { falsePositiveRate, recall } from "../../formulas.js";
import { animal, outcomeOf, rect } from "../../kit/marks.js";

/** @typedef {import("../../formulas.js").Outcomes} Outcomes */

/** @param {Outcomes} outcomes */
export const passRate = ({ tp, fn, fp, tn }) => (tp + fp) / (tp + fn + fp + tn);

/**
 * The share of good answers behind a pass rate. NaN for a judge that is no better than chance.
 * @param {number} passed
 * @param {Outcomes} labelled The judge's verdicts on answers whose truth is known.
 */
export function trueRate(passed, labelled) {
  const [ofGood, ofBad] = [recall(labelled), falsePositiveRate(labelled)];
  return ofGood > ofBad ? Math.min(1, Math.max(0, (passed - ofBad) / (ofGood - ofBad))) : NaN;
}

/** @param {import("../../kit/tree.js").Box} box */
export const tray = (box) => rect(box, { tone: "muted", fill: "wash", radius: 10, opacity: 0.4 });

/**
 * A good answer is a kitten, a bad one a rabbit, and a pass is a ring.
 * @param {import("../../kit/tree.js").Point} place
 * @param {boolean} isGood
 * @param {boolean} isPassed
 * @param {number} size
 */
export const answer = (place, isGood, isPassed, size) =>
  animal(place, isGood ? "kitten" : "rabbit", { tone: outcomeOf(isGood, isPassed), ring: isPassed, size });
