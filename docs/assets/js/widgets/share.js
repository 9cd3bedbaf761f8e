/** The buttons that copy a widget's link, its embed code, or a text of its own. */

import { find, findAll } from "../dom.js";
import { fill, say } from "./view.js";

const WAY_BACK_HEIGHT = 40;

/**
 * @param {HTMLFormElement} form
 * @param {() => string} fragment The current state, from its "#" on.
 * @param {Record<string, () => string>} [others] More texts, by the data-copy of their buttons.
 */
export function enableSharing(form, fragment, others = {}) {
  const page = location.origin + location.pathname;
  const box = find(form, ".share textarea", HTMLTextAreaElement);

  /** The host's width is unknown, so the frame is tall enough for a phone and for a wide column. */
  function tallest() {
    const figure = /** @type {HTMLElement} */ (form.parentElement);
    const heights = ["340px", "760px"].map((width) => {
      figure.style.width = width;
      return form.offsetHeight - find(form, ".share", HTMLElement).offsetHeight;
    });
    figure.style.width = "";
    return Math.max(...heights) + WAY_BACK_HEIGHT;
  }

  function embed() {
    const frame = document.createElement("iframe");
    frame.title = document.title;
    frame.width = "100%";
    frame.height = String(tallest());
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
      box.rows = Math.min(12, box.value.split("\n").length + 3);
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
