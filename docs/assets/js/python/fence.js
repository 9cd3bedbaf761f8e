/** Edit, Run, Stop and Reset for one code block. */

import { create, find, lang, siteUrl } from "../dom.js";
import { createEditor } from "./editor.js";
import { drawFigure } from "./figure.js";
import { run, stop } from "./runtime.js";
import { Status } from "./status.js";

const WORDS = {
  pl: {
    edit: "Edytuj",
    reset: "Przywróć",
    run: "Uruchom",
    stop: "Zatrzymaj",
    output: "Wynik kodu",
    chart: "Wykres narysowany przez ten kod",
    done: "Gotowe.",
    silent: "Gotowe. Kod niczego nie wypisał.",
    failed: "Kod zakończył się błędem.",
    missing: "W przeglądarce masz clfmetrics, numpy i plotly. Kod z innymi pakietami uruchom u siebie.",
    cut: "Kod wypisał za dużo, więc reszta została pominięta.",
  },
  en: {
    edit: "Edit",
    reset: "Reset",
    run: "Run",
    stop: "Stop",
    output: "The code's output",
    chart: "A chart drawn by this code",
    done: "Done.",
    silent: "Done. The code printed nothing.",
    failed: "The code ended with an error.",
    missing: "The browser has clfmetrics, numpy and plotly. Run code that needs more on your own machine.",
    cut: "There is too much output, so the rest is left out.",
  },
}[lang];
/** Libraries are downloaded only for code that seems to use them. */
const SIGNS = { plotly: /plot|to_html|to_fragment|figures/, openpyxl: /xlsx|openpyxl/ };

await new Promise((onload, onerror) => {
  const href = siteUrl("assets/css/run.css");
  document.head.append(create("link", { rel: "stylesheet", href, onload, onerror }));
});

class Fence {
  /** @type {HTMLTextAreaElement | undefined} */
  editor;
  isRunning = false;
  status = new Status();
  output = create("div", { className: "run-output" });
  panel = create("div", { className: "run-panel", hidden: true }, this.status.element, this.output);

  /** @param {Element} block */
  constructor(block) {
    this.listing = find(block, "pre", HTMLElement);
    this.code = find(block, "code", HTMLElement).textContent ?? "";
    this.editButton = find(block, "[data-python=edit]", HTMLButtonElement);
    this.runButton = find(block, "[data-python=run]", HTMLButtonElement);
    this.copyButton = find(block, ".copy", HTMLButtonElement);
    block.append(this.panel);
  }

  edit() {
    // What the original printed would be untrue of the edited code.
    const code = this.code.replace(/^ *#>.*\n?/gm, "").trimEnd();
    const editor = (this.editor = createEditor(code, () => this.isRunning || this.run()));
    const offerCopy = () => (this.copyButton.dataset.clipboardText = `${editor.value}\n`);
    offerCopy();
    editor.addEventListener("input", offerCopy);
    this.listing.after(editor);
    this.listing.hidden = true;
    this.editButton.textContent = WORDS.reset;
    editor.setSelectionRange(0, 0);
    editor.focus();
  }

  reset() {
    if (this.isRunning) stop();
    this.editor?.remove();
    this.editor = undefined;
    delete this.copyButton.dataset.clipboardText;
    this.listing.hidden = false;
    this.panel.hidden = true;
    this.editButton.textContent = WORDS.edit;
  }

  /** @param {string} className */
  addText(className) {
    const text = create("pre", { className, tabIndex: 0, role: "group", ariaLabel: WORDS.output });
    return this.output.appendChild(text);
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  show(kind, text) {
    const last = this.output.lastElementChild;
    // A warning may wrap; a table must keep its columns.
    const line = /^\w*Warning: /.test(text) ? create("span", { className: "run-warning" }, text) : text;
    if (kind === "text") (last?.matches("pre") ? last : this.addText("run-text")).append(line);
    else if (kind === "figure") drawFigure(this.output.appendChild(create("div")), text, WORDS.chart);
    else this.output.append(create("p", {}, WORDS.cut));
  }

  async run() {
    const code = this.editor?.value ?? this.code;
    const { status, output } = this;
    this.isRunning = true;
    this.runButton.textContent = WORDS.stop;
    this.panel.hidden = false;
    output.replaceChildren();
    try {
      const libraries = Object.entries(SIGNS).flatMap(([name, sign]) => (sign.test(code) ? [name] : []));
      const onEvent = this.show.bind(this);
      const traceback = await run({ task: "snippet", data: new Blob([code]), libraries, status, onEvent });
      if (!traceback) return status.say(output.firstChild ? WORDS.done : WORDS.silent);
      this.addText("run-error").append(traceback);
      if (/^ModuleNotFoundError/m.test(traceback)) output.append(create("p", {}, WORDS.missing));
      status.say(WORDS.failed, true);
    } catch (error) {
      status.interrupted(error, () => {
        this.runButton.focus();
        this.run();
      });
    } finally {
      this.isRunning = false;
      this.runButton.textContent = WORDS.run;
    }
  }
}

/** @type {Map<Element, Fence>} */
const fences = new Map();

/** @param {HTMLButtonElement} button */
export function press(button) {
  const block = /** @type {Element} */ (button.closest(".highlight"));
  const fence = fences.get(block) ?? new Fence(block);
  fences.set(block, fence);
  if (button === fence.editButton) return fence.editor ? fence.reset() : fence.edit();
  return fence.isRunning ? stop() : fence.run();
}
