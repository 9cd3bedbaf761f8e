/** What the figures on uncertainty share: chance that repeats, and an interval in words. */

import { decimal } from "../../kit/format.js";
import { _ } from "../../words.js";

/**
 * Lehmer's generator: numbers between 0 and 1, the same ones for the same seed.
 * @param {number} seed A whole number above 0.
 */
export function seeded(seed) {
  const modulus = 2 ** 31 - 1;
  let value = seed;
  return () => (value = (value * 48271) % modulus) / modulus;
}

/** @type {(ends: {low: number, high: number}, digits: number) => string} */
export const fromTo = ({ low, high }, digits) => _("{low} to {high}", { low: decimal(low, digits), high: decimal(high, digits) });
