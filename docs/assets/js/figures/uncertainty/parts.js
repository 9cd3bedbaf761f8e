/** What the figures on uncertainty share: chance that repeats, and an interval as a mark. */

import { decimal } from "../../kit/format.js";
import { dot, path } from "../../kit/marks.js";
import { _ } from "../../words.js";

/** @typedef {import("../../kit/tree.js").Point} Point */

/**
 * Lehmer's generator: numbers between 0 and 1, the same ones for the same seed.
 * @param {number} seed A whole number above 0.
 */
export function seeded(seed) {
  const modulus = 2 ** 31 - 1;
  let value = seed;
  return () => (value = (value * 48271) % modulus) / modulus;
}

/**
 * @param {Point[]} points One end, the result, and the other end.
 * @param {import("../../kit/marks.js").Paint} paint
 */
export const whisker = ([from, result, to], { stroke = 4, tone, opacity }) => [
  path([from, to], { tone, stroke, opacity }),
  dot(result, stroke * 1.2, { tone }),
];

/** @type {(ends: {low: number, high: number}, digits: number) => string} */
export const fromTo = ({ low, high }, digits) => _("{low} to {high}", { low: decimal(low, digits), high: decimal(high, digits) });
