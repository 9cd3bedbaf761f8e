/** A figure is state -> numbers -> drawing. The build draws its first state, and the page takes over. */

import { _ } from "../words.js";
import { listen } from "./gestures.js";
import { group, h, patch } from "./tree.js";

/** @typedef {import("./tree.js").Children} Children */

/** Every picture is this wide, so that a unit is a pixel on a phone. */
export const WIDTH = 360;
const PAUSE_BEFORE_SPEAKING = 400;

/**
 * @template {object} State, Numbers
 * @typedef {object} Figure
 * @property {number} height
 * @property {State} [state] What the reader can change, as it starts.
 * @property {(state: State, data: any) => Numbers} measure Every number shown. Tests and the prose read these.
 * @property {(it: State & Numbers, data: any) => Children} draw
 * @property {string} [prompt] What to try. It makes the figure a widget, which also needs `speak`.
 * @property {(it: State & Numbers, data: any) => string} [speak] The result, for a screen reader.
 * @property {(it: State & Numbers, data: any) => Children} [controls]
 * @property {(it: State & Numbers) => [label: string, isMet: boolean][]} [goals] Each stays ticked once met.
 * @property {(element: HTMLElement, change: (changes: Partial<State>) => void, now: () => State) => void} [start]
 *   Runs once, in the page only.
 * @property {import("./tree.js").Box} [thumbnail] The part that stands for the lesson on the home page.
 */

/**
 * @param {Figure<any, any>} spec
 * @param {object} state
 * @param {unknown} data
 */
export const measured = (spec, state, data) => ({ ...state, ...spec.measure(state, data) });

/**
 * @param {string} id
 * @param {Figure<any, any>} spec
 * @param {object} it
 * @param {unknown} data
 * @param {Set<string>} met
 */
export function view(id, spec, it, data, met = new Set()) {
  const drawing = group(spec.draw(it, data));
  const goals = (spec.goals?.(it) ?? []).map(([label, isMet]) => {
    if (isMet) met.add(label);
    const done = met.has(label) && h("span", { class: "spoken" }, _("Done:"));
    return h("li", { class: done && "met" }, done, label);
  });
  const picture = {
    class: "drawing",
    viewBox: `0 0 ${WIDTH} ${spec.height}`,
    role: spec.prompt ? "group" : "img",
    "aria-labelledby": `${id}-text`,
  };
  return [
    ...(spec.prompt ? [h("p", { class: "prompt" }, spec.prompt)] : []),
    h("svg", picture, drawing),
    ...(spec.controls ? [h("div", { class: "controls" }, spec.controls(it, data))] : []),
    ...(goals.length ? [h("ul", { class: "goals", "aria-label": _("Challenges") }, goals)] : []),
  ];
}

/**
 * @param {HTMLElement} element
 * @param {Figure<any, any>} spec
 */
function mount(element, spec) {
  const stage = /** @type {HTMLElement} */ (element.querySelector(".stage"));
  const status = /** @type {HTMLElement} */ (element.querySelector(":scope > [role=status]"));
  const data = JSON.parse(stage.dataset.json ?? "null");
  const met = new Set();
  let state = spec.state ?? {};
  let speaking = 0;

  function draw() {
    const it = measured(spec, state, data);
    patch(stage, view(element.id, spec, it, data, met));
    return it;
  }

  /** @param {object} changes */
  function change(changes) {
    state = { ...state, ...changes };
    const it = draw();
    element.classList.toggle("changed", JSON.stringify(state) !== JSON.stringify(spec.state));
    clearTimeout(speaking);
    speaking = setTimeout(() => (status.textContent = spec.speak?.(it, data) ?? ""), PAUSE_BEFORE_SPEAKING);
  }

  draw();
  listen(stage, (changes) => {
    change(changes);
    element.dispatchEvent(new Event("statechange"));
  });
  spec.start?.(element, change, () => state);
  element.classList.add("live");
}

/**
 * Defines the figure of `!!! figure <id>`, and brings it to life if it is on this page.
 * @template {object} State, Numbers
 * @param {string} id
 * @param {Figure<State, Numbers>} spec
 */
export function figure(id, spec) {
  const element = globalThis.document?.querySelector(`figure#${id}`);
  if (element) mount(/** @type {HTMLElement} */ (element), spec);
  return spec;
}
