/** The values that one metric of one matrix can take, by average, by axes and by what 0/0 counts as. */

import { CLASS_METRICS, average, harmonic, outcomes, precision, recall, support } from "../../formulas.js";
import { _ } from "../../words.js";

/** @typedef {import("../../formulas.js").Metric} Metric */
/** @typedef {import("../../formulas.js").Outcomes} Outcomes */

/** What 0/0 may count as. NaN leaves the class out of an average. */
export const FILLS = [0, 1, NaN];

/** @type {Record<string, string>} */
export const AVERAGES = {
  positive: _("the positive class"),
  negative: _("the other class"),
  macro: _("macro average"),
  means: _("F1 of means"),
  weighted: _("weighted average"),
  micro: _("micro (accuracy)"),
};

/** @param {string} metric */
export const averagesOf = (metric) => Object.keys(AVERAGES).filter((kind) => kind !== "means" || metric === "f1");

/**
 * @param {Metric} metric
 * @param {Outcomes[]} classes
 * @param {string} kind
 * @param {number} fill
 * @returns {number}
 */
function averaged(metric, classes, kind, fill) {
  /** @param {Outcomes} one */
  const filled = (one) => (Number.isNaN(metric(one, 1)) ? fill : metric(one, 1));
  if (kind === "positive" || kind === "negative") return filled(classes[Number(kind === "positive")]);
  if (kind === "means") {
    return harmonic(averaged(precision, classes, "macro", fill), averaged(recall, classes, "macro", fill), 0.5);
  }
  const kept = classes.filter((one) => kind === "micro" || !Number.isNaN(filled(one)));
  // As in scikit-learn, classes with no weight between them count alike.
  return average(filled, kept, kind === "weighted" && !kept.some(support) ? "macro" : kind, 1);
}

/**
 * One value for each of `FILLS`.
 * @param {number[][]} counts
 * @param {string} metric
 * @param {string} kind
 */
export const valuesOf = (counts, metric, kind) =>
  FILLS.map((fill) => averaged(CLASS_METRICS[metric], outcomes(counts), kind, fill));
