/** Shows which columns were taken for what, and keeps the reader's own choices. */

import { create, find, findAll } from "../dom.js";
import { _, pgettext } from "../words.js";

/** @typedef {Record<string, string | string[] | null | undefined>} Choices By read_predictions' argument. */

const COLUMN_ROLES = ["true", "pred", "score", "by"];

const form = find(document, "#choices", HTMLFormElement);
const undo = find(form, "#detect", HTMLButtonElement);
const threshold = find(form, "[name=threshold]", HTMLInputElement);
const select = (/** @type {string} */ role) => find(form, `select[name=${role}]`, HTMLSelectElement);
const asList = (/** @type {Choices[string]} */ value) => [value || []].flat();

/** The role that Python is asking about. @type {string | undefined} */
let askedRole;
const placeholder = (/** @type {string} */ role) => (role === askedRole ? _("choose…") : _("automatic"));

/** What the reader has set. Python works out the rest. @type {Choices} */
export let given = {};

export function forgetChoices() {
  given = {};
  threshold.value = "";
}

/**
 * @param {string} role
 * @param {string | string[]} value
 */
export function choose(role, value) {
  if (COLUMN_ROLES.includes(role)) {
    // A column has one role, so the role that loses it is worked out anew.
    const isTaken = (/** @type {string} */ column) => asList(value).includes(column);
    for (const other of COLUMN_ROLES) if (asList(given[other]).some(isTaken)) delete given[other];
  }
  if (role === "true") delete given.pos_label;
  given[role] = value;
}

/**
 * @param {string} role
 * @param {string[]} values
 * @param {Choices[string]} chosen Undefined while it is not known.
 */
function fillSelect(role, values, chosen) {
  const options = values.map((value) => new Option(value, value));
  if (role === "by") options.unshift(new Option(pgettext("no column", "none"), ""));
  const unknown = create("option", { disabled: true, selected: true }, placeholder(role));
  select(role).replaceChildren(...options);
  if (chosen === undefined) select(role).prepend(unknown);
  else select(role).value = String(chosen ?? "");
}

/**
 * @param {string} role
 * @param {string[]} columns
 * @param {Choices[string]} chosen
 */
function fillSeveral(role, columns, chosen) {
  const names = asList(chosen);
  const summary = chosen === undefined ? placeholder(role) : names.join(", ") || pgettext("no column", "none");
  find(form, `#${role}-chosen`, HTMLElement).textContent = summary;
  const list = find(form, `[data-several=${role}] [role=group]`, HTMLElement);
  const boxes = () => findAll(list, "input", HTMLInputElement);
  // Boxes are kept if they can be, since one of them may have the focus.
  if (JSON.stringify(boxes().map(({ value }) => value)) !== JSON.stringify(columns)) {
    const box = (/** @type {string} */ value) =>
      Object.assign(document.createElement("input"), { type: "checkbox", name: role, value });
    list.replaceChildren(...columns.map((column) => create("label", {}, box(column), column)));
  }
  for (const box of boxes()) box.checked = names.includes(box.value);
}

/** @param {import("./your-data.js").Answer} answer */
export function showChoices({ columns, classes, question, chosen = given }) {
  form.hidden = columns.length < 2;
  askedRole = question?.role;
  fillSelect("true", columns, chosen.true);
  fillSelect("by", columns, chosen.by);
  fillSeveral("pred", columns, chosen.pred);
  fillSeveral("score", columns, chosen.score);
  if (question?.role === "pos_label") fillSelect("pos_label", question.candidates, undefined);
  else fillSelect("pos_label", classes ?? asList(chosen.pos_label), chosen.pos_label);
  const isBinary = Boolean(chosen.pos_label) || askedRole === "pos_label";
  const hasScores = isBinary && asList(chosen.score).length > 0;
  /** @type {HTMLElement} */ (select("pos_label").parentElement).hidden = !isBinary;
  /** @type {HTMLElement} */ (threshold.parentElement).hidden = !hasScores && !given.threshold;
  undo.hidden = Object.keys(given).length === 0;
}

/** @param {() => void} onChange */
export function watchChoices(onChange) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const ticked = () => new FormData(form).getAll(target.name).map(String);
    choose(target.name, target.type === "checkbox" ? ticked() : target.value);
    onChange();
  });
  undo.addEventListener("click", () => {
    forgetChoices();
    select("true").focus();
    onChange();
  });
  for (const button of findAll(form, "[data-several] > button", HTMLButtonElement)) disclose(button);
}

/**
 * Makes a button show and hide an element, by default the next one.
 * @param {HTMLButtonElement} button
 */
export function disclose(button, panel = button.nextElementSibling) {
  button.addEventListener("click", () => {
    button.ariaExpanded = String(!panel?.toggleAttribute("hidden"));
  });
}
