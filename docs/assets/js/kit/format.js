/** Numbers in the page's language. */

import { _, lang } from "../words.js";

export const number = new Intl.NumberFormat(lang, { maximumFractionDigits: 20 }).format;

/**
 * Rounds as Python does, so that copied code prints the digits that the page shows.
 * @param {number} value
 * @param {number} digits
 */
export function decimal(value, digits) {
  if (Number.isNaN(value)) return "0/0";
  const scaled = value * 10 ** digits;
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const text = (isTie ? (2 * Math.round(scaled / 2)) / 10 ** digits : value).toFixed(digits);
  return text.replace("-", Number(text) ? "−" : "").replace(".", lang === "pl" ? "," : ".");
}

/** @param {number} share */
export const percent = (share) => `${number(Math.round(share * 1000) / 10)}%`;

/** @type {(ends: {low: number, high: number}, digits: number) => string} */
export const fromTo = ({ low, high }, digits) => _("{low} to {high}", { low: decimal(low, digits), high: decimal(high, digits) });
