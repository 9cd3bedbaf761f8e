/** The calculator's numbers: a value for each metric, and the chosen one worked through. */

import { find, findAll } from "../dom.js";
import * as formulas from "../formulas.js";
import { decimal, number } from "../kit/format.js";
import { _, pgettext } from "../words.js";
import { scoredOf } from "./link.js";
import { assign, fill, write } from "./view.js";
import { QUESTIONS, reasonOf, titleOf } from "./wording.js";

/** @typedef {import("./link.js").State} State */
/** @typedef {import("../formulas.js").Outcomes} Outcomes */

const { CLASS_METRICS, occurs, outcomes, sum, support } = formulas;
export const DIGITS = 3;
const FEW_POSITIVES = 5;
const UNDEFINED = pgettext("a metric's value", "undefined");

/**
 * @param {State} state
 * @param {Outcomes[]} classes
 * @returns {{value: number, interval?: number[]}}
 */
export function measure({ metric, positive, beta }, classes) {
  if (metric === "accuracy") {
    return { value: formulas.accuracy(classes), interval: formulas.accuracyInterval(classes) };
  }
  if (metric === "baseline") return { value: formulas.baseline(classes) };
  if (metric === "mcc") return { value: formulas.mcc(classes) };
  const [name, kind] = metric.split("-");
  if (kind) return { value: formulas.average(CLASS_METRICS[name], classes, kind, beta) };
  const chosen = classes[positive];
  return { value: CLASS_METRICS[name](chosen, beta), interval: formulas.INTERVALS[name]?.(chosen) };
}

/**
 * The numbers that go into the chosen metric's formula.
 * @param {State} state
 * @param {Outcomes[]} classes
 * @returns {[formula: string, terms: Record<string, number | string>]}
 */
function termsOf({ metric, positive, beta, isNegative }, classes) {
  const [name, kind] = metric.split("-");
  const present = classes.filter(occurs);
  if (kind === "micro") return [name, { ...formulas.pooled(present), beta }];
  if (kind) {
    const addends = present.map((counts) => {
      const value = decimal(CLASS_METRICS[name](counts, beta) || 0, DIGITS);
      return kind === "macro" ? value : `${number(support(counts))}·${value}`;
    });
    const weight = kind === "macro" ? present.length : sum(present.map(support));
    return [kind, { addends: addends.join(" + ") || 0, weight }];
  }
  if (name === "mcc" && classes.length > 2) return ["mcc-many", formulas.mccTerms(classes)];
  const sizes = classes.map(support);
  const whole = { hits: formulas.pooled(classes).tp, largest: Math.max(...sizes), total: sum(sizes) };
  const formula = isNegative && name in CLASS_METRICS ? `${name}-negative` : name;
  return [formula, { ...classes[positive], beta, ...whole }];
}

/**
 * @param {Element} form
 * @param {State} chosen
 * @param {Outcomes[]} classes
 * @returns {string} The result in a sentence, for a screen reader.
 */
function explain(form, chosen, classes) {
  const state = { ...chosen, positive: scoredOf(chosen) };
  const panel = find(form, ".explanation", HTMLElement);
  const [name, kind] = state.metric.split("-");
  const { value, interval } = measure(state, classes);
  const [formula, terms] = termsOf(chosen, classes);
  for (const shown of findAll(panel, "[data-formula]", HTMLElement)) {
    shown.toggleAttribute("hidden", shown.dataset.formula !== formula);
  }
  const equation = find(panel, `[data-formula="${formula}"]`, HTMLElement);
  for (const [key, term] of Object.entries(terms)) {
    fill(equation, { [key]: typeof term === "number" ? number(term) : term });
  }

  let note = "";
  if (Number.isNaN(value)) note = reasonOf(state, classes);
  else if (interval) {
    const [low, high] = interval.map((end) => decimal(end, DIGITS));
    note = _("95% confidence interval: {low} to {high}.", { low, high });
    if (name === "f1" && support(classes[state.positive]) < FEW_POSITIVES) {
      note += ` ${_("With so small a class it is only a rough guide.")}`;
    }
  } else if (formula === kind) {
    const values = classes.filter(occurs).map((counts) => CLASS_METRICS[name](counts, state.beta));
    if (values.some(Number.isNaN)) note = _("An undefined value (0/0) counts as 0 in an average.");
  }
  const title = titleOf(state);
  const text = Number.isNaN(value) ? UNDEFINED : decimal(value, DIGITS);
  fill(panel, { title, question: QUESTIONS[kind ?? name], value: text, note });
  return `${title}: ${text}. ${note}`;
}

/**
 * @param {Element} form
 * @param {State} state
 * @returns {string} The chosen result in a sentence, for a screen reader.
 */
export function showResults(form, state) {
  const classes = outcomes(state.counts);
  const reasons = new Set();
  for (const box of findAll(form, ".result", HTMLElement)) {
    const radio = find(box, "input", HTMLInputElement);
    const own = { ...state, metric: radio.value, positive: Number(radio.dataset.class ?? state.positive) };
    if (own.positive >= classes.length) continue;
    const { value, interval } = measure(own, classes);
    const isUndefined = Number.isNaN(value);
    if (isUndefined) reasons.add(reasonOf(own, classes));
    const text = decimal(value, DIGITS);
    radio.checked = own.metric === state.metric && (!radio.dataset.class || own.positive === scoredOf(state));
    assign(radio, { "aria-label": `${titleOf(own)}: ${isUndefined ? UNDEFINED : text}` });
    write(find(box, "b", HTMLElement), text);
    box.classList.toggle("interval", interval !== undefined && !isUndefined);
    const [low, high] = interval?.map((end) => end.toFixed(2)) ?? ["", ""];
    const bar = find(box, "i", HTMLElement);
    bar.style.setProperty("--low", low);
    bar.style.setProperty("--high", high);
  }
  fill(form, { undefined: [...reasons].join("\n") });
  return explain(form, state, classes);
}
