/** A tab chosen once is chosen in every set that has it, on this page and the next. */

import { findAll } from "../dom.js";
import { store, stored } from "./storage.js";

const tabs = findAll(document, ".tabbed-set > input", HTMLInputElement);
const nameOf = (/** @type {HTMLInputElement} */ tab) => tab.labels?.[0].textContent;

/** @param {string | null | undefined} name */
function choose(name) {
  for (const tab of tabs) if (nameOf(tab) === name) tab.checked = true;
}

for (const tab of tabs) {
  tab.addEventListener("change", () => {
    // Sets further up change their height, and this one must stay under the reader's finger.
    const { top } = tab.getBoundingClientRect();
    choose(nameOf(tab));
    scrollBy(0, tab.getBoundingClientRect().top - top);
    store("tab", nameOf(tab) ?? "");
  });
}
choose(stored("tab"));
