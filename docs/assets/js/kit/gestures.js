/** Turns fingers, the mouse and keys into calls of a drawing's handlers. */

import { handlers } from "./tree.js";

/** @typedef {import("./tree.js").Point} Point */
/** @typedef {import("./tree.js").Handlers} Handlers */

/**
 * The handler of the event's target, or of the nearest element around it that has one.
 * @template {keyof Handlers} Kind
 * @param {Event} event
 * @param {Kind} kind
 * @returns {Handlers[Kind]}
 */
const handlerFor = (event, kind) =>
  event.composedPath().map((element) => handlers.get(/** @type {Element} */ (element))?.[kind]).find(Boolean);

/** @param {Event} event */
const isOnHandle = ({ target }) => target instanceof Element && target.closest(".handle") !== null;

/**
 * A finger drags a handle in any direction. Anywhere else, one that sets off vertically scrolls the
 * page and changes nothing.
 * @param {SVGSVGElement} picture
 * @param {(changes: object) => void} change
 */
function followDrags(picture, change) {
  /** @type {{drag: NonNullable<Handlers["drag"]>, press: PointerEvent, from: Point, follows: boolean} | undefined} */
  let held;

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = picture.getBoundingClientRect();
    const scale = picture.viewBox.baseVal.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  /** @param {PointerEvent} event */
  const follow = (event) => held && change(held.drag(pointOf(event), held.from));

  picture.addEventListener("touchstart", (event) => isOnHandle(event) && event.preventDefault(), { passive: false });
  picture.addEventListener("pointerdown", (press) => {
    const drag = handlerFor(press, "drag");
    if (!drag || press.button !== 0 || handlerFor(press, "tap")) return;
    held = { drag, press, from: pointOf(press), follows: press.pointerType !== "touch" || isOnHandle(press) };
    picture.setPointerCapture(press.pointerId);
    if (held.follows) follow(press);
  });
  picture.addEventListener("pointermove", (event) => {
    if (held?.press.pointerId !== event.pointerId) return;
    const { press } = held;
    held.follows ||= Math.abs(event.clientX - press.clientX) > Math.abs(event.clientY - press.clientY) + 3;
    if (held.follows) follow(event);
    picture.classList.toggle("dragged", held.follows);
  });
  picture.addEventListener("pointerup", follow);
  for (const type of ["pointerup", "pointercancel"]) {
    picture.addEventListener(type, () => {
      held = undefined;
      picture.classList.remove("dragged");
    });
  }
}

/**
 * @param {HTMLElement} stage
 * @param {(changes: object) => void} change
 */
export function listen(stage, change) {
  /** @param {Event} event */
  function tap(event) {
    const handler = handlerFor(event, "tap");
    if (!handler) return;
    event.preventDefault();
    change(handler());
  }
  stage.addEventListener("click", tap);
  stage.addEventListener("keydown", (event) => {
    if (event.target instanceof SVGElement && ["Enter", " "].includes(event.key)) tap(event);
  });
  stage.addEventListener("input", (event) => {
    const handler = handlerFor(event, "input");
    if (handler) change(handler(/** @type {HTMLInputElement} */ (event.target)));
  });
  followDrags(/** @type {SVGSVGElement} */ (stage.querySelector(".drawing")), change);
}
