/** One model, and a positive class that grows rare: ROC stays, PR sinks. */

import { findAll } from "../dom.js";
import { percent } from "./format.js";
import { drawCurves, pin, plane, prSteps, toPr, trace } from "./plane.js";
import { fill, input, mount, redrawOnInput, say, showMeters } from "./view.js";

/** @typedef {{roc: number[][], point: number[], stops: number[], auc: number[], ap: number[]}} Data */

mount("prevalence", (form, /** @type {Data} */ { roc, point, stops, auc, ap }) => {
  const slider = input(form, "prevalence");
  const alarms = findAll(form, ".alarms i", HTMLElement);
  trace(plane(form, "pr"), ".ghost", prSteps(roc, 0.5));
  pin(plane(form, "roc"), point);

  redrawOnInput(form, () => {
    const stop = slider.valueAsNumber;
    const [recall, precision] = toPr(point, stops[stop]);
    const tp = Math.round(precision * alarms.length);
    drawCurves(form, roc, stops[stop]);
    pin(plane(form, "pr"), [recall, precision]);
    alarms.forEach((alarm, k) => (alarm.dataset.outcome = k < tp ? "tp" : "fp"));
    const values = { prevalence: percent(stops[stop]), tp, fp: alarms.length - tp };
    fill(form, values);
    const areas = showMeters(form, { auc: auc[stop], ap: ap[stop] });
    slider.setAttribute("aria-valuetext", say(form, "spoken", { ...values, ...areas }));
  });
});
