/** The header's controls: menu, search, colour scheme and language. */

import { find, findAll } from "./dom.js";

function setUpMenu() {
  const button = find(document, "#menu-button", HTMLButtonElement);
  const drawer = find(document, "#__drawer", HTMLInputElement);
  const announce = () => (button.ariaExpanded = String(drawer.checked));
  drawer.addEventListener("change", announce);
  button.addEventListener("click", () => {
    drawer.click();
    if (drawer.checked) find(document, "#site-nav [aria-current]", HTMLElement).focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !drawer.checked) return;
    drawer.click();
    button.focus();
  });
}

function setUpSearch() {
  const dialog = find(document, "#search", HTMLDialogElement);
  const open = () => {
    dialog.showModal();
    import("./search.js");
  };
  find(document, "#search-button", HTMLButtonElement).addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (event.key !== "/" || isTyping) return;
    event.preventDefault();
    open();
  });
}

function setUpScheme() {
  const button = find(document, "#scheme-button", HTMLButtonElement);
  const { dataset } = document.body;
  button.ariaPressed = String(dataset.mdColorScheme === "slate");
  button.addEventListener("click", () => {
    const isDark = dataset.mdColorScheme !== "slate";
    dataset.mdColorScheme = isDark ? "slate" : "default";
    button.ariaPressed = String(isDark);
    dispatchEvent(new Event("schemechange"));
    try {
      localStorage.setItem("clfmetrics-scheme", dataset.mdColorScheme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
}

/** The switch keeps the state that a widget has left on it, or else the anchor. */
function setUpLanguage() {
  const link = find(document, "#language-switch", HTMLAnchorElement);
  for (const type of ["pointerdown", "focus", "click"]) {
    link.addEventListener(type, () => (link.hash = link.dataset.fragment || location.hash));
  }
  // On DOMContentLoaded Material takes each hreflang link for another site's root and asks it for
  // a sitemap. Its listener was added before ours, so it never sees them.
  const alternates = findAll(document, "link[rel=alternate]", HTMLLinkElement);
  alternates.forEach((alternate) => alternate.remove());
  document.addEventListener("DOMContentLoaded", () => document.head.append(...alternates));
}

setUpMenu();
setUpSearch();
setUpScheme();
setUpLanguage();
