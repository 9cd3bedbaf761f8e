/** One threshold, dragged across real scores. Its state is in the address, as #t=0.35. */

import { find } from "../dom.js";
import { f1, precision, recall, specificity, sum } from "../formulas.js";
import { followAddress, remember } from "./address.js";
import { decimal } from "./format.js";
import { drawCurves, onDrag, pin, plane } from "./plane.js";
import { enableSharing } from "./share.js";
import { assign, fill, input, mount, redrawOnInput, say, showMeters, svg } from "./view.js";

/** @typedef {import("../formulas.js").Outcomes} Outcomes */
/** @typedef {{truth: number[], scores: number[], heights: number[], roc: number[][]}} Data */

/** @type {Record<string, (counts: Outcomes) => number[]>} */
const POINTS = {
  roc: (counts) => [1 - specificity(counts), recall(counts)],
  pr: (counts) => [recall(counts), precision(counts)],
};

mount("threshold", (form, /** @type {Data} */ { truth, scores, heights, roc }) => {
  const slider = input(form, "threshold");
  const field = find(form, ".strip-field", HTMLElement);
  const dots = scores.map((score, k) => svg("circle", { cx: `${100 * score}%`, cy: `${heights[k]}%`, r: 2 }));
  find(field, "svg", SVGSVGElement).append(...dots);
  drawCurves(form, roc, sum(truth) / truth.length);

  /** @param {number} threshold */
  function decide(threshold) {
    const counts = { tp: 0, fn: 0, fp: 0, tn: 0 };
    const each = scores.map((score, k) => {
      if (score >= threshold) return truth[k] ? "tp" : "fp";
      return truth[k] ? "fn" : "tn";
    });
    for (const outcome of each) counts[outcome] += 1;
    return { threshold, counts, each };
  }

  function draw() {
    const { threshold, counts, each } = decide(slider.valueAsNumber);
    field.style.setProperty("--at", slider.value);
    dots.forEach((dot, k) => assign(dot, { "data-outcome": each[k] }));
    for (const [name, point] of Object.entries(POINTS)) pin(plane(form, name), point(counts));
    const values = { ...counts, threshold: decimal(threshold, 2) };
    const metrics = showMeters(form, {
      precision: precision(counts),
      recall: recall(counts),
      specificity: specificity(counts),
      f1: f1(counts),
    });
    fill(form, values);
    slider.setAttribute("aria-valuetext", say(form, "spoken", { ...values, ...metrics }));
  }

  /** @param {number} threshold */
  function moveTo(threshold) {
    slider.valueAsNumber = threshold;
    draw();
  }

  const link = () => `#t=${slider.value}`;
  // Only at the end of a drag: Safari refuses frequent writes to the history.
  function settle() {
    fill(form, { damage: "" });
    remember(link());
  }

  /**
   * @param {string} fragment
   * @param {boolean} isAddressed False when the address points to a heading.
   */
  function openLink(fragment, isAddressed) {
    const given = new URLSearchParams(fragment.slice(1)).get("t")?.replace(",", ".");
    if (given === undefined) return;
    const isValid = /^\d*\.?\d+$/.test(given) && Number(given) <= 1;
    fill(form, { damage: isValid ? "" : say(form, "damage") });
    moveTo(Number(isValid ? given : slider.defaultValue));
    // In a frame this would scroll the host's page.
    if (isAddressed && window === window.top) form.scrollIntoView({ block: "center" });
  }

  onDrag(field, ([x]) => moveTo(x), settle);
  const choices = Array.from({ length: 101 }, (_, step) => decide(step / 100));
  for (const [name, point] of Object.entries(POINTS)) {
    /** @param {number[]} target */
    function moveNear([x, y]) {
      const distances = choices.map(({ counts }) => {
        const [px, py] = point(counts);
        return Math.hypot(px - x, py - y);
      });
      moveTo(choices[distances.indexOf(Math.min(...distances))].threshold);
    }
    onDrag(plane(form, name), moveNear, settle);
  }
  slider.addEventListener("change", settle);
  enableSharing(form, link);
  redrawOnInput(form, draw);
  followAddress(openLink);
});
