/** Shows how the file is read, and keeps the reader's own choices. Python works out the rest. */

import { create, find, findAll } from "../dom.js";
import { _ } from "../words.js";
import { Columns, roleOf } from "./columns.js";

/**
 * @typedef {object} Preview The first rows and the choices that are settled, as read_predictions gives them.
 * @property {string[]} [columns]
 * @property {string[][]} [rows]
 * @property {string[]} [sheets]
 * @property {string} [sheet]
 * @property {string | null} [encoding]
 * @property {string | null} [true]
 * @property {string[] | null} [pred]
 * @property {string[] | null} [score]
 * @property {string | null} [by]
 * @property {string[] | null} [classes]
 * @property {string | null} [pos_label]
 * @property {string | null} [score_class]
 */

const LISTS = /** @type {const} */ (["pred", "score"]);

const form = find(document, "#choices", HTMLFormElement);
const part = (/** @type {string} */ selector) => find(form, selector, HTMLElement);
const field = (/** @type {string} */ name) => find(form, `input[name=${name}]`, HTMLInputElement);
const select = (/** @type {string} */ name) => find(form, `select[name=${name}]`, HTMLSelectElement);
const undo = find(form, "#detect", HTMLButtonElement);

let onChange = () => {};
/** @type {Preview} */
let preview = {};
let hasReport = false;
let isSheetAsked = false;
/** The sheet and the roles that the reader has set. @type {Preview} */
let given = {};
/** For each column that has been the truth, what was said of its classes. @type {Map<unknown, Record<string, string>>} */
const ofClasses = new Map();
const classChoices = (truth = given.true ?? preview.true) =>
  ofClasses.get(truth) ?? ofClasses.set(truth, {}).get(truth) ?? {};

const columns = new Columns(part("#columns"), (column, role) => {
  setRole(column, role);
  onChange();
});

export function forgetChoices() {
  given = {};
  preview = {};
  ofClasses.clear();
  columns.forget();
  form.reset();
  showGoal();
}

/** The fields that are filled in. Those of a goal count only together. */
function typed() {
  const valueOf = (/** @type {HTMLInputElement} */ { name, value }) => [name, value.trim()];
  const goal = findAll(form, `[data-goal=${select("goal").value}] input`, HTMLInputElement).map(valueOf);
  const list = (/** @type {string} */ name) => field(name).value.split(/[;,] |;/).filter((word) => word.trim());
  const rest = {
    na: list("na").length ? list("na") : field("keep_na").checked ? [""] : [],
    no_answer: list("no_answer"),
    encoding: field("encoding").value.trim(),
  };
  const filled = Object.entries(rest).filter(([, value]) => value.length);
  return Object.fromEntries([...filled, ...(goal.every(([, value]) => value) ? goal : [])]);
}

/** The arguments for read_predictions. A column lent to the truth or the groups gets its role back afterwards. */
export function request() {
  const choices = { ...given, ...classChoices(), ...typed() };
  for (const role of LISTS) {
    choices[role] &&= given[role]?.filter((name) => name !== given.true && name !== given.by);
    if (given[role]?.length && !choices[role].length) delete choices[role];
  }
  return choices;
}

/**
 * @param {string} column
 * @param {string} role Empty for none.
 */
function setRole(column, role) {
  const former = roleOf(preview, column);
  if (given.true === column) delete given.true;
  if (former === "by" || given.by === column) given.by = "";
  if (role === "true" || role === "by") {
    given[role] = column;
    return;
  }
  for (const list of LISTS) {
    // Beside a report both lists are fixed, so that one change leaves the other columns as they are.
    if (list !== role && list !== former && !hasReport) continue;
    const others = (given[list] ?? preview[list] ?? []).filter((name) => name !== column);
    given[list] = list === role ? [...others, column] : others;
  }
  if (role === "score" || former === "score") delete classChoices().score_class;
}

/**
 * @param {string} role An argument of read_predictions.
 * @param {string} value
 */
export function answerQuestion(role, value) {
  if (role === "sheet") {
    // What was set during the question about the sheet holds for whichever is chosen.
    if (isSheetAsked) given.sheet = value;
    else {
      given = { sheet: value };
      ofClasses.clear();
    }
  } else if (role === "pos_label" || role === "score_class") {
    // A score stays its class's when the other class becomes the positive one.
    if (preview.score_class) classChoices().score_class ??= preview.score_class;
    classChoices()[role] = value;
  } else if (role === "pred" || role === "score") {
    // To confirm the score of a prediction is to confirm them all.
    const isConfirmed = role === "score" && preview.pred?.length && preview.score?.includes(value);
    given[role] = isConfirmed ? preview.score : [value].filter(Boolean);
  } else if (role === "true" || role === "by") {
    given[role] = value;
  } else if (role === "na" && !value) {
    field("keep_na").checked = true;
  } else {
    field(role).value = role === "na" ? `${value}; ${field(role).placeholder}` : value;
  }
}

/**
 * @param {string} name
 * @param {string[]} values None to hide the list.
 * @param {string | null | undefined} chosen
 */
function fill(name, values, chosen) {
  const options = values.map((value) => create("option", { value, selected: value === chosen }, value));
  if (!chosen) options.unshift(create("option", { disabled: true, selected: true }, _("choose…")));
  select(name).replaceChildren(...options);
  /** @type {HTMLElement} */ (select(name).parentElement).hidden = values.length < 2;
}

function showGoal() {
  for (const label of findAll(form, "[data-goal]", HTMLElement)) label.hidden = label.dataset.goal !== select("goal").value;
}

/** @param {import("./your-data.js").Answer} answer */
export function showChoices({ question, html, ...answer }) {
  preview = answer.preview;
  hasReport = Boolean(html);
  isSheetAsked = question?.role === "sheet";
  const { sheets = [], columns: names = [], pos_label: positive, score_class: owner } = preview;
  const pair = preview.classes?.length === 2 ? preview.classes : [];
  const isAboutColumns = ["true", "pred", "score", "by"].includes(question?.role ?? "");
  columns.show(preview, (isAboutColumns && question?.candidates.length !== names.length && question?.candidates) || []);
  part("#whose-rows").hidden = !(isSheetAsked && preview.rows);
  part("#whose-rows").textContent = _("The first rows of the sheet “{name}”:", { name: preview.sheet ?? "" });
  fill("sheet", sheets, isSheetAsked ? null : preview.sheet);
  fill("pos_label", pair, positive);
  fill("score_class", owner || question?.role === "score_class" ? pair : [], owner);
  const fields = Object.keys(typed());
  part("#cut").hidden = !(pair.length && preview.score?.length) && !fields.some((name) => part("#cut").querySelector(`[name=${name}]`));
  const isGarbled = answer.key === "other_encoding";
  form.hidden = names.length < 2 && sheets.length < 2 && !fields.length && !isGarbled;
  if ((preview.encoding || isGarbled) && part("#rare").hidden) part("#more").click();
  undo.disabled = !fields.length && !Object.keys({ ...given, ...classChoices() }).length;
}

/** @param {() => void} update */
export function watchChoices(update) {
  onChange = update;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || !target.name) return;
    if (target.name === "goal") showGoal();
    else if (target instanceof HTMLSelectElement) answerQuestion(target.name, target.value);
    update();
  });
  undo.addEventListener("click", () => {
    forgetChoices();
    part("#more").focus();
    update();
  });
  disclose(find(form, "#more", HTMLButtonElement), part("#rare"));
}

/**
 * Makes a button show and hide an element.
 * @param {HTMLButtonElement} button
 * @param {Element} panel
 */
export function disclose(button, panel) {
  button.addEventListener("click", () => {
    button.ariaExpanded = String(!panel.toggleAttribute("hidden"));
  });
}
