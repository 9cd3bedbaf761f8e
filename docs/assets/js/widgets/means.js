/** The arithmetic and the harmonic mean of precision and recall, as two contour maps. */

import { arithmetic, harmonic, recallWeight } from "../formulas.js";
import { decimal, number, percent } from "./format.js";
import { onDrag, pin, plane, trace } from "./plane.js";
import { fill, input, mount, redrawOnInput, say, showMeters } from "./view.js";

const LEVELS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const STEPS = 60;

/**
 * The points [recall, precision] at which a mean has the given value. Both means are weighted
 * sums on some scale, x for one and 1/x for the other, and each scale is its own inverse.
 * @param {(value: number) => number} scale
 * @param {number} level
 * @param {number} weight
 */
function contour(scale, level, weight) {
  if (level === 0) return scale(0) === 0 ? [[0, 0]] : [[0, 1], [0, 0], [1, 0]];
  /** @type {(known: number, share: number) => number} */
  const other = (known, share) => scale((scale(level) - share * scale(known)) / (1 - share));
  const first = Math.max(0, other(1, 1 - weight));
  const last = Math.min(1, scale(0) === 0 ? level / weight : 1);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    // The harmonic contour bends most near its start, so the steps are shortest there.
    const x = first + (last - first) * (step / STEPS) ** 3;
    return [x, other(x, weight)];
  });
}

/** @type {Record<string, (value: number) => number>} */
const SCALES = { arithmetic: (x) => x, harmonic: (x) => 1 / x };

mount("means", (form, /** @type {{stops: number[]}} */ { stops }) => {
  const sliders = ["precision", "recall", "beta"].map((name) => input(form, name));

  function draw() {
    const [precision, recall, stop] = sliders.map((slider) => slider.valueAsNumber);
    const weight = recallWeight(stops[stop]);
    const means = {
      arithmetic: arithmetic(precision, recall, weight),
      harmonic: harmonic(precision, recall, weight),
    };
    for (const [name, value] of Object.entries(means)) {
      const square = plane(form, name);
      const bands = LEVELS.map((level) => {
        const line = contour(SCALES[name], level, weight);
        return [...line, [1, line[STEPS][1]], [1, 1], [line[0][0], 1]];
      });
      trace(square, ".band", ...bands);
      trace(square, ".curve", contour(SCALES[name], value, weight));
      pin(square, [recall, precision]);
    }
    const texts = showMeters(form, means);
    const beta = number(stops[stop]);
    /** @type {Record<string, string>} */
    const values = { precision: decimal(precision, 2), recall: decimal(recall, 2), beta };
    const weights = say(form, "weights", { precision: percent(1 - weight), recall: percent(weight), beta });
    fill(form, { ...values, weights });
    for (const slider of sliders) {
      slider.setAttribute("aria-valuetext", say(form, "spoken", { ...texts, value: values[slider.name] }));
    }
  }

  for (const name of Object.keys(SCALES)) {
    onDrag(plane(form, name), ([recall, precision]) => {
      sliders[0].valueAsNumber = precision;
      sliders[1].valueAsNumber = recall;
      draw();
    });
  }
  redrawOnInput(form, draw);
});
