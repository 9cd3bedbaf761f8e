/** The buttons of share.html, which copy a figure's link, its embed code, or a text of its own. */

import { create, find, findAll } from "../dom.js";
import { _ } from "../words.js";

/** The host's width is unknown, so a frame is made tall enough for a phone and for a wide column. */
const HOST_WIDTHS = ["340px", "760px"];
/** For a line or two that wrap otherwise at a width in between. */
const SPARE_HEIGHT = 40;

/**
 * @param {HTMLElement} figure
 * @param {string} src
 */
function embedCode(figure, src) {
  const heights = HOST_WIDTHS.map((width) => {
    const copy = /** @type {HTMLElement} */ (figure.cloneNode(true));
    // Radio buttons of the same name would clear the figure's own.
    for (const radio of copy.querySelectorAll("[type=radio]")) radio.removeAttribute("name");
    copy.classList.add("framed");
    Object.assign(copy.style, { position: "absolute", width });
    figure.after(copy);
    const height = copy.offsetHeight + SPARE_HEIGHT;
    copy.remove();
    return height;
  });
  const frame = create("iframe", { title: document.title, width: "100%", height: String(Math.max(...heights)) });
  frame.style.border = "0";
  frame.loading = "lazy";
  frame.src = src;
  return frame.outerHTML;
}

/**
 * @param {HTMLElement} figure
 * @param {() => string} fragment The current state, from its "#" on.
 * @param {Record<string, () => string>} [others] More texts, by the data-copy of their buttons.
 */
export function enableSharing(figure, fragment, others = {}) {
  const page = location.origin + location.pathname;
  const box = find(figure, ".share textarea", HTMLTextAreaElement);
  const status = find(figure, ".share [role=status]", HTMLElement);

  /** @type {Record<string, () => string>} */
  const texts = {
    link: () => page + fragment(),
    embed: () => embedCode(figure, `${page}?embed${fragment()}`),
    ...others,
  };
  for (const button of findAll(figure, ".share [data-copy]", HTMLButtonElement)) {
    button.addEventListener("click", async () => {
      status.textContent = "";
      box.value = texts[button.dataset.copy ?? ""]();
      box.rows = Math.min(12, box.value.split("\n").length + 3);
      box.hidden = false;
      try {
        await navigator.clipboard.writeText(box.value);
        status.textContent = _("This text is now on your clipboard:");
      } catch {
        status.textContent = _("The browser refused access to the clipboard. Copy this text yourself:");
        box.select();
      }
    });
  }

  const wayBack = find(figure, ".way-back", HTMLAnchorElement);
  // Every way of following a link begins with one of these, a middle click and a long press too.
  for (const event of ["pointerdown", "focus"]) {
    wayBack.addEventListener(event, () => (wayBack.href = texts.link()));
  }
  wayBack.href = page + location.hash;
}
