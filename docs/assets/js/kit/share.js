/** A figure whose state has an address hands it to its menu, for links and embeds. */

/** @type {WeakMap<Element, () => string>} */
const fragments = new WeakMap();

/**
 * @param {Element} figure
 * @param {() => string} fragment The current state, from its "#" on.
 */
export function enableSharing(figure, fragment) {
  fragments.set(figure, fragment);
}

/** @param {Element} figure */
export const stateOf = (figure) => fragments.get(figure)?.() ?? "";

export const pageAddress = () => location.origin + location.pathname;

/** @param {Element} figure */
export const linkTo = (figure) => pageAddress() + (stateOf(figure) || `#${figure.id}`);
