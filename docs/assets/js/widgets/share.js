/** The buttons that copy a widget's link, its embed code, or a text of its own. */

import { find, findAll } from "../dom.js";
import { fill, say } from "./view.js";

/**
 * @param {HTMLFormElement} form
 * @param {() => string} fragment The current state, from its "#" on.
 * @param {Record<string, () => string>} [others] More texts, by the data-copy of their buttons.
 */
export function enableSharing(form, fragment, others = {}) {
  const page = location.origin + location.pathname;
  const box = find(form, ".share textarea", HTMLTextAreaElement);

  function embed() {
    const frame = document.createElement("iframe");
    frame.title = document.title;
    frame.width = "100%";
    frame.height = String(Math.ceil(form.offsetHeight - find(form, ".share", HTMLElement).offsetHeight) + 80);
    frame.style.border = "0";
    frame.setAttribute("loading", "lazy");
    frame.src = `${page}?embed${fragment()}`;
    return frame.outerHTML;
  }

  /** @type {Record<string, () => string>} */
  const texts = { link: () => page + fragment(), embed, ...others };
  for (const button of findAll(form, "[data-copy]", HTMLButtonElement)) {
    button.addEventListener("click", async () => {
      fill(form, { copied: "" });
      box.value = texts[button.dataset.copy ?? ""]();
      box.rows = Math.min(10, box.value.split("\n").length + 2);
      box.hidden = false;
      try {
        await navigator.clipboard.writeText(box.value);
        fill(form, { copied: say(form, "copied") });
      } catch {
        fill(form, { copied: say(form, "not-copied") });
        box.select();
      }
    });
  }

  const wayBack = find(form, ".way-back", HTMLAnchorElement);
  // Every way of following a link begins with one of these, a middle click and a long press too.
  for (const event of ["pointerdown", "focus"]) {
    wayBack.addEventListener(event, () => (wayBack.href = texts.link()));
  }
  wayBack.href = page + location.hash;
}
