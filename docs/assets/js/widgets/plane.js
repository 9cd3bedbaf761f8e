/** Drawing and dragging on a unit square. */

import { find, findAll } from "../dom.js";
import { precision } from "../formulas.js";

/** @typedef {number[]} Point x and y, each from 0 to 1. */

/**
 * @param {Element} form
 * @param {string} name
 */
export const plane = (form, name) => find(form, `[data-plane="${name}"] svg`, SVGSVGElement);

/**
 * @param {Element} square
 * @param {string} selector
 * @param {Point[][]} lines One for each path that the selector finds.
 */
export function trace(square, selector, ...lines) {
  findAll(square, selector, SVGPathElement).forEach((path, k) => {
    const points = lines[k].map((point) => point.map((value) => (100 * value).toFixed(2)));
    path.setAttribute("d", `M${points.join("L")}`);
  });
}

/**
 * @param {Element} square
 * @param {Point} point
 */
export function pin(square, [x, y]) {
  const dot = find(square, ".point", SVGCircleElement);
  dot.setAttribute("transform", `translate(${100 * x} ${100 * y})`);
  dot.setAttribute("visibility", "visible");
  trace(square, ".guides", [[0, y], [x, y], [x, 0]]);
}

/**
 * Where a point of the ROC curve lies on the PR curve, if that share of the samples is positive.
 * @param {Point} point
 * @param {number} prevalence
 */
export const toPr = ([fpr, tpr], prevalence) => [
  tpr,
  precision({ tp: prevalence * tpr, fp: (1 - prevalence) * fpr, fn: 0, tn: 0 }),
];

/**
 * The PR curve in steps, under which the area is AP.
 * @param {Point[]} roc
 * @param {number} prevalence
 */
export const prSteps = (roc, prevalence) =>
  roc.slice(1).flatMap((point, before) => {
    const [x, y] = toPr(point, prevalence);
    return [[roc[before][1], y], [x, y]];
  });

/**
 * @param {Element} form
 * @param {Point[]} roc
 * @param {number} prevalence
 */
export function drawCurves(form, roc, prevalence) {
  for (const [name, curve] of Object.entries({ roc, pr: prSteps(roc, prevalence) })) {
    trace(plane(form, name), ".curve", curve);
    trace(plane(form, name), ".area", [[0, 0], ...curve, [1, 0]]);
  }
  trace(plane(form, "pr"), ".chance", [[0, prevalence], [1, prevalence]]);
}

/**
 * Follows a press or a drag. A finger that sets off vertically scrolls the page and moves nothing.
 * @param {HTMLElement | SVGSVGElement} area
 * @param {(point: Point) => void} move
 * @param {() => void} [drop]
 */
export function onDrag(area, move, drop) {
  /** @type {PointerEvent | null} */
  let press = null;
  let following = false;
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, bottom, width, height } = area.getBoundingClientRect();
    const point = [(clientX - left) / width, (bottom - clientY) / height];
    move(point.map((value) => Math.min(1, Math.max(0, value))));
  }
  area.classList.add("draggable");
  area.onpointerdown = (event) => {
    if (event.button !== 0) return;
    press = event;
    following = event.pointerType !== "touch";
    area.setPointerCapture(event.pointerId);
    if (following) follow(event);
  };
  area.onpointermove = (event) => {
    if (!press) return;
    following ||= Math.abs(event.clientX - press.clientX) > Math.abs(event.clientY - press.clientY) + 3;
    if (following) follow(event);
  };
  area.onpointerup = (event) => press && follow(event);
  area.addEventListener("lostpointercapture", () => {
    press = null;
    drop?.();
  });
}
