/** Loads a figure's menu when it is first asked for, and the embed view if the address asks for that. */

import { find, findAll } from "../dom.js";
import { _ } from "../words.js";

const NOTICE_SHOWN_FOR = 4000;

for (const button of findAll(document, ".figure-menu", HTMLButtonElement)) {
  button.addEventListener("click", async () => {
    const menu = await import("./menu.js").catch(() => undefined);
    if (menu) return menu.open(button);
    const notice = find(document, "#notice", HTMLElement);
    notice.textContent = _("The menu did not load. Check your connection, and reload the page.");
    setTimeout(() => notice.replaceChildren(), NOTICE_SHOWN_FOR);
  });
}

const embedded = new URLSearchParams(location.search).get("embed");
if (embedded !== null) import("./embed.js").then(({ showAlone }) => showAlone(embedded));
