/** A widget's state in the address, which it shares with the page's anchors. */

import { find } from "../dom.js";

const ANCHOR = /^#[\w-]{2,}$/;
const { dataset } = find(document, "#language-switch", HTMLElement);

/**
 * @param {string} fragment The state, from its "#" on.
 * @param {"replaceState" | "pushState"} method
 */
export function remember(fragment, method = "replaceState") {
  dataset.fragment = fragment;
  history[method](null, "", fragment);
}

/**
 * Writing to the history takes a third of a frame, so the reader sees the change first.
 * @param {string} fragment
 */
export function rememberAfterPaint(fragment) {
  dataset.fragment = fragment;
  const before = location.hash;
  const isStillDue = () => dataset.fragment === fragment && location.hash === before;
  requestAnimationFrame(() => setTimeout(() => isStillDue() && remember(fragment)));
}

/**
 * Opens the state in the address, now and whenever it changes. While an anchor stands there, the
 * state waits in the history entry, for a reload, and on the language switch.
 * @param {(fragment: string, isAddressed: boolean) => void} open
 */
export function followAddress(open) {
  function read() {
    if (!ANCHOR.test(location.hash)) return open((dataset.fragment = location.hash), true);
    if (dataset.fragment) history.replaceState({ fragment: dataset.fragment }, "");
    else if (history.state?.fragment) open((dataset.fragment = history.state.fragment), false);
  }
  addEventListener("hashchange", read);
  read();
}
