/** The page that turns the reader's file into a report. Python does all the reading and counting. */

import { create, find, findAll, siteUrl } from "../dom.js";
import { _, lang, ngettext, pgettext } from "../words.js";
import { answerQuestion, forgetChoices, request, showChoices, watchChoices } from "./choices.js";
import { drawFigure } from "./figure.js";
import { fetchBlob, Interruption, run, stop } from "./runtime.js";
import { watchSources } from "./sources.js";
import { Status } from "./status.js";

/**
 * @typedef {object} Answer What docsite/pyodide/worker/report.py returns.
 * @property {import("./choices.js").Preview} preview
 * @property {string} [fault]
 * @property {string} [key] The code of the fault.
 * @property {{text: string, role: string, candidates: string[], mayBeNone: boolean}} [question]
 * @property {string} [html]
 * @property {string[]} [figures]
 * @property {string} [python]
 */

const MAX_MEGABYTES = 200;
const MOST_BUTTONS = 12;

const root = find(document, "#your-data", HTMLElement);
const part = (/** @type {string} */ selector) => find(root, selector, HTMLElement);
const [heading, question, result, stopButton] = ["#file-name", "#question", "#result", "#stop"].map(part);
const status = new Status();

let file = new File([], "");
/** Counts changes of the file and of the choices, so that a late answer is not shown for the wrong ones. */
let version = 0;
/** Jobs wait their turn, since stopping one would mean starting Python again. */
let queue = Promise.resolve();
/** The Python that repeats the report on show. @type {string | undefined} */
let script;

/**
 * Has Python read the file as it is now chosen.
 * @param {(answer: Answer) => void} use
 * @param {() => Promise<object>} moreOptions
 */
function ask(use, moreOptions = async () => ({})) {
  const asked = version;
  const onEvent = (/** @type {string} */ _kind, /** @type {string} */ rows) =>
    status.busy("running", ngettext("{n} row", "{n} rows", Number(rows)));
  const retry = () => {
    heading.focus();
    ask(use, moreOptions);
  };
  status.busy("running");
  queue = queue.then(async () => {
    if (asked !== version) return;
    try {
      const isWorkbook = (await file.slice(0, 2).text()) === "PK";
      const libraries = isWorkbook ? ["plotly", "openpyxl"] : ["plotly", "chardet"];
      const options = { name: file.name, choices: request(), lang, site: siteUrl(""), ...(await moreOptions()) };
      stopButton.hidden = false;
      const answer = await run({ task: "report", data: file, options, libraries, status, onEvent });
      if (asked === version) use(answer);
    } catch (error) {
      if (asked === version) status.interrupted(error, retry);
    } finally {
      if (document.activeElement === stopButton) heading.focus();
      stopButton.hidden = true;
    }
  });
}

/**
 * @param {string} role
 * @param {string} value Empty for none of the candidates.
 */
function answerLabel(role, value) {
  if (role === "na") return value ? _("Leave it out") : _("Keep it");
  if (role === "threshold") return Number(value).toLocaleString(lang);
  return value || (role === "by" ? _("No groups") : _("No score"));
}

/** @param {NonNullable<Answer["question"]>} asked */
function showQuestion(asked) {
  const { text, role, candidates, mayBeNone } = asked;
  const button = (/** @type {string} */ value) => {
    const onclick = () => {
      answerQuestion(role, value);
      heading.focus();
      update();
    };
    return create("button", { type: "button", className: "button", onclick }, answerLabel(role, value));
  };
  const values = [...candidates.slice(0, MOST_BUTTONS), ...(mayBeNone ? [""] : [])];
  part("#question p").textContent = text;
  part("#question div").replaceChildren(...values.map(button));
  status.say(_("One thing needs your decision."));
  if (document.activeElement === heading) question.focus();
}

/** @param {Answer} answer */
function showReport({ html = "", figures = [] }) {
  const report = part("#report");
  report.innerHTML = html; // the package has escaped all of the file's text
  for (const link of findAll(report, "a", HTMLAnchorElement)) link.target = "_blank"; // keeps the report
  for (const place of findAll(report, "[data-figure]", HTMLElement)) {
    drawFigure(place, figures[Number(place.dataset.figure)], place.nextElementSibling?.textContent ?? "");
  }
  status.say(_("The report is ready."));
}

/** @param {Answer} answer */
function show(answer) {
  showChoices(answer);
  question.hidden = !answer.question;
  result.hidden = !answer.html;
  part("#report").inert = false;
  script = answer.python;
  if (answer.fault && part("#choices").hidden) refuse(answer.fault);
  else if (answer.fault) status.say(answer.fault, true);
  else if (answer.question) showQuestion(answer.question);
  else showReport(answer);
}

function update() {
  version += 1;
  question.hidden = true;
  // Not the buttons: the click that takes the focus from a field must still reach them.
  part("#report").inert = true;
  script = undefined;
  ask(show);
}

/**
 * Says why the file is of no use, and brings back into view the buttons that take another.
 * @param {string} reason
 */
function refuse(reason) {
  stop(); // or work on the previous file would write over the reason
  status.say(reason, true);
  status.element.scrollIntoView({ block: "end" });
}

/** @param {import("./sources.js").Source} source */
async function open(source) {
  const opened = (version += 1);
  forgetChoices();
  for (const stale of [part("#choices"), question, result]) stale.hidden = true;
  heading.textContent = source.name || _("The pasted table");
  heading.hidden = false;
  heading.focus();
  heading.scrollIntoView();
  status.busy("starting");
  try {
    const content = await source.read();
    if (content.size > MAX_MEGABYTES * 1e6) {
      return refuse(_("The file is over {size} MB. Remove spare columns, or use the clfmetrics command.", { size: MAX_MEGABYTES }));
    }
    // A copy, since a browser refuses to read a file again once it has changed on disk.
    const copy = new File([await content.arrayBuffer()], source.name);
    if (opened !== version) return;
    file = copy;
  } catch (error) {
    if (error instanceof Interruption) return status.interrupted(error, () => open(source));
    return refuse(_("This file cannot be read. Check that it is not a folder, and choose it again."));
  }
  part("#save-data").hidden = source.isOwnFile;
  update();
}

/**
 * @param {Blob} content
 * @param {string} name
 */
function save(content, name) {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function withPlotly() {
  const script = await fetchBlob(siteUrl("assets/vendor/plotly.js"));
  return { plotly_js: await script.text() };
}

/** @param {Answer} answer */
function saveReport({ html, fault, question }) {
  if (!html) return status.say(fault ?? question?.text ?? "", true);
  const name = [file.name.replace(/\.\w+$/, ""), pgettext("in a file name", "report")].filter(Boolean).join("-");
  save(new Blob([html], { type: "text/html" }), `${name}.html`);
  status.say(_("The report is ready."));
}

/** The clipboard is claimed during the click, and filled once the report that is under way is done. */
async function copyScript() {
  const text = queue.then(() => (script ? new Blob([script], { type: "text/plain" }) : Promise.reject()));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    status.say(_("The code is copied."));
  } catch {
    if (script) status.say(_("The browser does not allow copying here."), true);
  }
}

stopButton.before(status.element);
stopButton.addEventListener("click", stop);
part("#copy-python").addEventListener("click", copyScript);
part("#download").addEventListener("click", () => ask(saveReport, withPlotly));
part("#save-data").addEventListener("click", () => save(file, file.name || "predictions.csv"));
watchSources(root, open);
watchChoices(update);
