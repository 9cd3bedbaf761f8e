/** The meadow's animals, sorted into right and wrong answers. */

import { accuracy, outcomes } from "../../formulas.js";
import { figure } from "../../kit/figure.js";
import { decimal } from "../../kit/format.js";
import { centreOf, pack } from "../../kit/layouts.js";
import { animal, net, rect, text } from "../../kit/marks.js";
import { formula, over, term } from "../../kit/readouts.js";
import { OUTCOMES, asMatrix, judged, tally } from "../../kit/reserve.js";
import { _ } from "../../words.js";

const [RIGHT, WRONG] = [{ x: 74, width: 196 }, { x: 278, width: 72 }];
const [ALARM, CALM] = [{ y: 34, height: 42 }, { y: 84, height: 72 }];
const PLACES = { tp: { ...RIGHT, ...ALARM }, fp: { ...WRONG, ...ALARM }, tn: { ...RIGHT, ...CALM }, fn: { ...WRONG, ...CALM } };

export default figure("right-answers", {
  height: 226,

  measure() {
    const counts = tally(judged());
    const [right, wrong] = [counts.tp + counts.tn, counts.fp + counts.fn];
    return { ...counts, right, wrong, accuracy: accuracy(outcomes(asMatrix(counts))) };
  },

  draw: (it) => [
    [RIGHT, WRONG].map((side) => rect({ ...side, y: 2, height: 160 }, { tone: "muted", fill: "wash", radius: 10, opacity: 0.4 })),
    text([centreOf(PLACES.tp)[0], 17], _("right: {n}", { n: it.right }), { size: 15, bold: true, anchor: "middle" }),
    text([centreOf(PLACES.fp)[0], 17], _("wrong: {n}", { n: it.wrong }), { size: 15, bold: true, anchor: "middle" }),
    net({ x: 70, width: 284, ...ALARM }),
    text([8, 47], _("model: “kitten!”"), { size: 13, tone: "accent", bold: true, width: 60 }),
    text([8, 113], _("model: “rabbit”"), { size: 13, tone: "muted", bold: true, width: 60 }),
    /** @type {const} */ (["tp", "fp", "tn", "fn"]).map((tone) =>
      pack(it[tone], PLACES[tone], { largest: 31 }).places.map((place) => animal(place, OUTCOMES[tone].kind, { tone, size: 27 })),
    ),
    formula([180, 196], [
      term(_("accuracy")), "=", over([_("right ones")], [_("all answers")]), "=",
      over([term(it.right)], [term(it.right + it.wrong)]), "=", term(decimal(it.accuracy, 2), "accent"),
    ]),
  ],
});
