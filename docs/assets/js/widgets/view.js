/** Connects a widget's script to its markup, which holds all the words and all the data. */

import { find, findAll } from "../dom.js";
import { decimal } from "./format.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Map<Element, Record<string, string | undefined>>} */
const messages = new Map();

/**
 * @param {string} name
 * @param {(form: HTMLFormElement, data: any) => void} start
 */
export function mount(name, start) {
  for (const form of findAll(document, `.widget.${name} > form`, HTMLFormElement)) {
    form.addEventListener("submit", (event) => event.preventDefault());
    const texts = findAll(form, "[data-say]", HTMLTemplateElement);
    messages.set(form, Object.fromEntries(texts.map((text) => [text.dataset.say, text.content.textContent])));
    start(form, JSON.parse(form.dataset.json ?? "null"));
  }
}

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

/**
 * A message in the page's language, with the values in place of its {names}.
 * @param {Element} form
 * @param {string} key
 * @param {Values} [values]
 */
export function say(form, key, values = {}) {
  const text = messages.get(form)?.[key];
  if (text === undefined) throw new Error(`The widget has no message ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Moves the bars of those names, and writes their values beside them.
 * @param {Element} form
 * @param {Record<string, number>} values
 * @param {(value: number) => string} [format]
 * @returns {Record<string, string>} What was written.
 */
export function showMeters(form, values, format = (value) => decimal(value, 2)) {
  for (const [name, value] of Object.entries(values)) {
    find(form, `[data-meter="${name}"]`, HTMLElement).style.setProperty("--value", String(value || 0));
  }
  const texts = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, format(value)]));
  fill(form, texts);
  return texts;
}

/**
 * Draws now, and after each change to a control.
 * @param {Element} form
 * @param {() => void} draw
 */
export function redrawOnInput(form, draw) {
  form.addEventListener("input", draw);
  draw();
}

/**
 * @param {string} tag
 * @param {Values} attributes
 */
export function svg(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(shape, attributes);
  return shape;
}
