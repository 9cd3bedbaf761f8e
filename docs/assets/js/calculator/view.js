/** Writes into the calculator's markup. */

import { find, findAll } from "../dom.js";

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {Element} form
 * @param {string} name
 */
export const input = (form, name) => find(form, `input[name="${name}"]`, HTMLInputElement);

/**
 * Leaves unchanged text alone: a rewrite costs a layout, and a screen reader would repeat it.
 * @param {Element} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Leaves unchanged attributes alone, since setting one has the browser restyle the element.
 * @param {Element} node
 * @param {Values} attributes
 */
export function assign(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * Writes text into the slots of those names.
 * @param {Element} root
 * @param {Values} values
 */
export function fill(root, values) {
  for (const slot of findAll(root, "[data-out]", HTMLElement)) {
    const value = values[slot.dataset.out ?? ""];
    if (value !== undefined) write(slot, String(value));
  }
}
