/** The line that says what Python is doing, and why it could not. */

import { create, lang } from "../dom.js";
import { Interruption } from "./runtime.js";

/** @type {Record<string, string>} */
const WORDS = {
  pl: {
    downloading: "Pobieranie Pythona i bibliotek…",
    starting: "Python się uruchamia…",
    running: "Python pracuje…",
    stopped: "Zatrzymano.",
    offline: "Pobieranie się nie udało. Sprawdź połączenie.",
    unstarted: "Python się nie uruchomił. Sprawdź połączenie lub zaktualizuj przeglądarkę.",
    crashed: "Python nagle przerwał pracę. Mogło zabraknąć pamięci.",
    retry: "Spróbuj ponownie",
    of: "z",
  },
  en: {
    downloading: "Downloading Python and its libraries…",
    starting: "Starting Python…",
    running: "Python is working…",
    stopped: "Stopped.",
    offline: "The download failed. Check your connection.",
    unstarted: "Python did not start. Check your connection, and that your browser is up to date.",
    crashed: "Python stopped unexpectedly. It may have run out of memory.",
    retry: "Try again",
    of: "of",
  },
}[lang];

const megabytes = (/** @type {number} */ bytes) =>
  (bytes / 1e6).toLocaleString(lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export class Status {
  #sentence = create("span", { role: "status" });
  /** Outside the live region, or a screen reader would read out every step. */
  #detail = create("span");
  #bar = create("progress", { hidden: true, ariaLabel: WORDS.running });
  element = create("div", { className: "run-status" }, this.#sentence, this.#detail, this.#bar);

  /**
   * @param {string} sentence
   * @param {boolean} isFault
   */
  say(sentence, isFault = false) {
    if (this.#sentence.textContent !== sentence) this.#sentence.textContent = sentence;
    this.element.classList.toggle("fault", isFault);
    this.#detail.replaceChildren();
    this.#bar.hidden = true;
  }

  /**
   * @param {"downloading" | "starting" | "running"} stage
   * @param {string} detail
   */
  busy(stage, detail = "") {
    this.say(WORDS[stage]);
    this.#detail.append(detail);
    this.#bar.hidden = false;
    this.#bar.removeAttribute("value");
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  downloading(done, total) {
    this.busy("downloading", `${megabytes(done)} ${WORDS.of} ${megabytes(total)} MB`);
    this.#bar.value = done / total;
  }

  /**
   * @param {unknown} error
   * @param {() => void} onclick Tries again.
   */
  interrupted(error, onclick) {
    const reason = error instanceof Interruption ? error.message : "crashed";
    this.say(WORDS[reason], reason !== "stopped");
    if (reason !== "stopped") console.warn(error instanceof Interruption ? error.cause : error);
    this.#detail.append(create("button", { type: "button", className: "button", onclick }, WORDS.retry));
  }
}
