/** The calculator's controls: each changes the state, and all is then drawn from the state. */

import { find } from "../dom.js";
import { followAddress, remember } from "../kit/address.js";
import { enableSharing } from "../kit/share.js";
import { _, lang } from "../words.js";
import { enableMoves, findCells, showFaults } from "./cells.js";
import { MAX_CLASSES, isSize, letters, readLink, stateOf, writeLink } from "./link.js";
import { readBlock } from "./paste.js";
import { asPython } from "./python.js";
import { showResults } from "./results.js";
import { axesOf, readFields, showSheet, writeFields } from "./sheet.js";
import { fill } from "./view.js";

/** @typedef {import("./link.js").State} State */

/**
 * @param {State} state
 * @param {number} size
 * @returns {State}
 */
function resized(state, size) {
  const spare = letters(MAX_CLASSES).filter((letter) => !state.names.includes(letter));
  const next = letters(size)[size - 1];
  const names = [...state.names, spare.includes(next) ? next : spare[0]].slice(0, size);
  const counts = names.map((_, row) => names.map((_, column) => state.counts[row]?.[column] ?? 0));
  return { ...state, counts, names, positive: Math.min(state.positive, size - 1) };
}

const figure = find(document, "figure.calculator", HTMLElement);
const form = find(figure, "form", HTMLFormElement);
/** @param {string} name */
const button = (name) => find(form, `button[name="${name}"]`, HTMLButtonElement);
const preset = find(form, '[name="preset"]', HTMLSelectElement);
const block = find(form, '[name="block"]', HTMLTextAreaElement);
const python = find(form, '[data-copy="python"]', HTMLButtonElement);
const example = () => stateOf(JSON.parse(form.dataset.example ?? ""));
let state = example();

function draw() {
  showSheet(form, state);
  showFaults(form);
  button("add").ariaDisabled = String(!isSize(state.counts.length + 1));
  button("remove").ariaDisabled = String(!isSize(state.counts.length - 1));
  python.disabled = !state.counts.flat().some(Boolean);
  button("transpose").ariaPressed = String(state.transposed);
  const matrix = writeLink(stateOf(state.counts));
  preset.value = [...preset.options].find(({ value }) => value.startsWith(`${matrix}&`))?.value ?? "";
  fill(form, { damage: "", pasted: "", refused: "" });
  return showResults(form, state);
}

/** @param {State} next */
function load(next) {
  state = next;
  writeFields(form, state);
  return draw();
}

/**
 * A change that overwrites the fields gets its own entry in the history, so Back undoes it.
 * @param {State} next
 */
function replace(next) {
  remember(writeLink(next), writeLink(state));
  fill(form, { spoken: load(next) });
}

/** @param {string} fragment */
function openLink(fragment) {
  const { state: read, damaged } = readLink(fragment || writeLink(example()));
  load(read ?? example());
  if (damaged.length === 0) return;
  const damage = read
    ? _("Part of the link is damaged ({keys}). The matrix was read, and those settings are at their defaults.", { keys: damaged.join(", ") })
    : _("The link is damaged: “m=” should be followed by a square matrix of 2 to 10 classes, such as m=990,0;9,1. Below is an example, not the link’s data.");
  fill(form, { damage });
}

/** @param {string} text */
function paste(text) {
  const read = readBlock(text, lang);
  if ("fault" in read) return fill(form, { pasted: "", refused: read.fault });
  const { counts, names } = read;
  const size = counts.length;
  const base = size === state.counts.length ? state : { ...state, names: letters(size), positive: size - 1 };
  const turned = counts.map((_, row) => counts.map((cells) => cells[row]));
  replace({ ...base, counts: state.transposed ? turned : counts, names: names ?? base.names });
  const pasted = _("Read a {size} × {size} matrix with the {rows} in rows. If yours is the other way round, swap the axes and paste again.", { size, ...axesOf(state) });
  fill(form, { pasted });
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (target === block) return block.value.trim() ? paste(block.value) : fill(form, { refused: "" });
  if (target === preset) {
    const chosen = readLink(preset.value).state;
    return chosen && replace({ ...chosen, beta: state.beta, transposed: state.transposed });
  }
  if (target instanceof HTMLSelectElement) state.positive = target.selectedIndex;
  if (target instanceof HTMLInputElement && target.type === "radio") {
    state.metric = target.value;
    state.positive = Number(target.dataset.class ?? state.positive);
  }
  if (target instanceof HTMLInputElement && target.type === "text") readFields(form, state);
  fill(form, { spoken: draw() });
  remember(writeLink(state));
});

find(form, ".cells", HTMLElement).addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isName = event.target instanceof Element && event.target.matches(".name");
  if (!(isName ? /[\t\n]/ : /[\t\n[]/).test(text.trimEnd())) return;
  event.preventDefault();
  paste(text);
});

find(form, ".results", HTMLElement).addEventListener("click", ({ detail }) => {
  // Not for the keyboard, whose focus could be scrolled out of sight.
  if (detail > 0) find(form, ".explanation", HTMLElement).scrollIntoView({ block: "nearest" });
});

for (const [name, step] of Object.entries({ add: 1, remove: -1 })) {
  button(name).addEventListener("click", () => {
    if (isSize(state.counts.length + step)) replace(resized(state, state.counts.length + step));
  });
}
button("transpose").addEventListener("click", () => replace({ ...state, transposed: !state.transposed }));
button("open").addEventListener("click", () => {
  block.hidden = !block.hidden;
  button("open").ariaExpanded = String(!block.hidden);
  block.select();
  block.focus();
});

enableMoves(findCells(form));
enableSharing(figure, () => writeLink(state), { python: () => asPython(state) });
load(state);
followAddress(openLink);
