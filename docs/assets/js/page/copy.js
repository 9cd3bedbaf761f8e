/** A button copies its data-clipboard-text; a code block's button, failing that, the code. */

import { find } from "../dom.js";
import { withInstall } from "../install.js";
import { _ } from "../words.js";

const SHOWN_FOR = 2500;
const notice = find(document, "#notice", HTMLElement);
let timer = 0;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches(".copy, [data-clipboard-text]"))) return;
  const code = target.closest(".highlight")?.querySelector("code");
  try {
    await navigator.clipboard.writeText(withInstall(target.dataset.clipboardText ?? code?.textContent ?? ""));
    notice.textContent = _("Copied.");
  } catch {
    notice.textContent = _("The browser refused access to the clipboard.");
    if (code) getSelection()?.selectAllChildren(code);
  }
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), SHOWN_FOR);
});
