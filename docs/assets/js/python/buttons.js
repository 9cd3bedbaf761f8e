/** All that a lesson loads before the first click on Edit or Run. */

const FAILED = {
  pl: "Pobieranie się nie udało. Sprawdź połączenie i kliknij jeszcze raz.",
  en: "The download failed. Check your connection and click again.",
};
const notice = Object.assign(document.createElement("span"), { role: "alert" });
let failures = 0;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.dataset.python)) return;
  notice.remove();
  // A browser remembers a failed import, so another try needs another address.
  /** @type {typeof import("./fence.js") | undefined} */
  const fence = await import(`./fence.js?${failures}`).catch(() => undefined);
  if (fence) return fence.press(target);
  failures += 1;
  notice.textContent = document.documentElement.lang === "pl" ? FAILED.pl : FAILED.en;
  target.parentElement?.append(notice);
});
