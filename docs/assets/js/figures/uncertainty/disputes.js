/** McNemar's test: only the photos on which two models disagree count, and a coin is the yardstick. */

import { coinTosses, mcnemar } from "../../formulas.js";
import { slider } from "../../kit/controls.js";
import { figure } from "../../kit/figure.js";
import { decimal, number } from "../../kit/format.js";
import { inset, queue, range, scale } from "../../kit/layouts.js";
import { path, rect, span, text } from "../../kit/marks.js";
import { _ } from "../../words.js";
import { fromTo, whisker } from "./parts.js";

const [PHOTOS, BOTH_WRONG, MOST] = [100, 5, 20];
const COIN = { x: 12, y: 170, width: 336, height: 50 };

/** @typedef {ReturnType<typeof mcnemar> & {onlyNew: number, onlyOld: number, bothRight: number}} It */

/** @param {number} p */
const written = (p) => (p < 0.001 ? `p < ${number(0.001)}` : `p = ${decimal(p, 3)}`);

/** @param {It} it */
function verdict({ low, high }) {
  if (low > 0) return _("evidence for the new one");
  return high < 0 ? _("evidence for the old one") : _("holds zero: not settled");
}

/** @param {It} it */
function drawPhotos({ onlyNew, onlyOld, bothRight }) {
  const groups = /** @type {const} */ ([
    { count: onlyNew, label: _("only the new one is right"), paint: { tone: "accent", fill: "solid" } },
    { count: onlyOld, label: _("only the old one is right"), paint: { tone: "second", fill: "solid" } },
    { count: bothRight, label: _("both are right"), paint: { tone: "muted", fill: "wash" } },
    { count: BOTH_WRONG, label: _("both are wrong"), paint: { tone: "muted", stroke: 1 } },
  ]);
  /** @type {(x: number, y: number, paint: import("../../kit/marks.js").Paint) => import("../../kit/tree.js").Tree} */
  const photo = (x, y, paint) => rect({ x, y, width: 9.5, height: 9.5 }, { ...paint, radius: 2 });
  const paints = groups.flatMap(({ count, paint }) => range(count).map(() => paint));
  return [
    paints.map((paint, k) => photo(12 + 11.6 * (k % 10), 2 + 11.6 * Math.floor(k / 10), paint)),
    groups.map(({ count, label, paint }, k) => [
      photo(142, 9 + 30 * k, paint),
      text([176, 14 + 30 * k], String(count), { size: 17, bold: true, tone: paint.tone, anchor: "end" }),
      text([183, 14 + 30 * k], label, { tone: k < 2 ? "ink" : "muted" }),
    ]),
  ];
}

/** @param {It} it */
function drawCoin({ onlyNew, onlyOld, p }) {
  const [disputes, floor] = [onlyNew + onlyOld, COIN.y + COIN.height];
  const chances = coinTosses(disputes);
  const columns = queue(chances.length, inset(COIN, Math.max(0, COIN.width / 2 - 12 * chances.length), 0));
  const ours = columns[onlyNew].x + columns[onlyNew].width / 2;
  const split = [span(String(onlyNew), "accent"), " : ", span(String(onlyOld), "second")];
  return [
    text([12, 138], _("If a coin settled the disputes"), { bold: true }),
    text([348, 138], written(p), { size: 17, bold: true, anchor: "end" }),
    text([12, 156], _("p is the sum of the tails: splits at least as uneven as ours"), { size: 12, tone: "muted" }),
    columns.map(({ x, width }, wins) => {
      const height = Math.max(1.5, (COIN.height * chances[wins]) / Math.max(...chances));
      const isAsUneven = Math.abs(2 * wins - disputes) >= Math.abs(onlyNew - onlyOld);
      const bar = { x: x + 1, y: floor - height, width: width - 2, height };
      return rect(bar, { tone: isAsUneven ? "ink" : "faint", fill: "solid", radius: 2 });
    }),
    path(`M${ours} ${floor + 3}l5 7h-10z`, { fill: "solid" }),
    text([Math.min(300, Math.max(60, ours)), floor + 19], [_("our split"), " ", split], { anchor: "middle" }),
  ];
}

/** @param {It} it */
function drawDifference(it) {
  const x = scale([-0.3, 0.3], [12, 348]);
  const tone = it.low > 0 ? "accent" : it.high < 0 ? "second" : "muted";
  const isBehind = it.difference < 0;
  return [
    text([12, 264], _("Accuracy, new − old"), { bold: true }),
    text([348, 264], fromTo(it, 3), { size: 15, bold: true, anchor: "end" }),
    path([[12, 290], [348, 290]], { tone: "faint" }),
    whisker([it.low, it.difference, it.high].map((value) => [x(value), 290]), { tone, stroke: 5 }),
    path([[x(0), 278], [x(0), 302]]),
    text([x(0), 311], "0", { size: 13, anchor: "middle" }),
    text([isBehind ? 12 : 348, 311], verdict(it), { size: 13, tone, bold: true, anchor: isBehind ? "start" : "end" }),
  ];
}

export default figure("disputes", {
  height: 322,
  prompt: _("Two models, the same hundred photos. How many disputes must the new one win to convince you?"),
  state: { onlyNew: 12, onlyOld: 3 },

  measure: ({ onlyNew, onlyOld }) => ({
    ...mcnemar(onlyNew, onlyOld, PHOTOS),
    photos: PHOTOS,
    bothWrong: BOTH_WRONG,
    bothRight: PHOTOS - BOTH_WRONG - onlyNew - onlyOld,
  }),

  draw: (it) => [drawPhotos(it), drawCoin(it), drawDifference(it)],

  controls: ({ onlyNew, onlyOld }) => [
    slider("onlyNew", _("New one wins"), onlyNew, { max: MOST, text: number(onlyNew), half: true }),
    slider("onlyOld", _("Old one wins"), onlyOld, { max: MOST, text: number(onlyOld), half: true }),
  ],

  speak: (it) => `${written(it.p)}. ${_("Accuracy, new − old")}: ${fromTo(it, 3)}, ${verdict(it)}.`,
});
