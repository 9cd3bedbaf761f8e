/** What is left of a ROC curve when it is given labels for scores. */

import { outcomesAt, rocAuc, sweep } from "../../formulas.js";
import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { dot, text } from "../../kit/marks.js";
import { plane } from "../../kit/plane.js";
import { _ } from "../../words.js";
import { under } from "../pr-curve/staircase.js";
import { rocPoint } from "./grid.js";

/** @typedef {import("../../formulas.js").Scores} Scores */

const axes = plane({ x: 44, y: 8, width: 190, height: 170 }, { label: "FPR" }, { label: "TPR" });

/** @param {Scores} scores */
const asLabels = (scores) => [Infinity, 0.5, -Infinity].map((threshold) => outcomesAt(scores, threshold));

export default figure("one-corner", {
  height: 216,

  measure: (_state, /** @type {Scores} */ scores) => ({ scores: rocAuc(sweep(scores)), labels: rocAuc(asLabels(scores)) }),

  draw(it, /** @type {Scores} */ scores) {
    const [whole, cut] = [sweep(scores), asLabels(scores)].map((steps) => steps.map(rocPoint));
    const [x, y] = axes.at(cut[1]);
    return [
      axes.curve(under(whole), { fill: "solid", opacity: 0.4 }),
      axes.curve(under(cut), { tone: "second", fill: "wash" }),
      axes.node,
      axes.curve(whole),
      axes.curve(cut, { tone: "second" }),
      dot([x, y], 6, { tone: "second" }),
      text([x + 10, y + 15], _("the only threshold left"), { size: 13, tone: "second", halo: true }),
      /** @type {const} */ ([
        [_("from scores"), "predict_proba", it.scores, "accent"],
        [_("from labels"), "predict", it.labels, "second"],
      ]).map(([name, method, auc, tone], k) => [
        text([300, 30 + 90 * k], name, { tone, bold: true, anchor: "middle" }),
        text([300, 55 + 90 * k], decimal(auc, 3), { size: 26, tone, bold: true, anchor: "middle" }),
        text([300, 78 + 90 * k], `${method}()`, { size: 13, tone: "muted", anchor: "middle" }),
      ]),
    ];
  },
});
