/** Answers an exercise as soon as the reader does. */

import { matches, readNumber } from "./answers.js";
import { find, findAll, lang } from "./dom.js";

/**
 * @param {string} typed
 * @param {string[]} listed
 */
function closest(typed, listed) {
  const given = readNumber(typed, lang);
  if (!given) return "unreadable";
  /** @param {string} answer */
  const distance = (answer) => Math.abs(given.value - (readNumber(answer, lang)?.value ?? NaN));
  const fitting = listed.filter((answer) => matches(typed, answer, lang));
  return fitting.sort((a, b) => distance(a) - distance(b))[0] ?? "other";
}

for (const form of findAll(document, ".exercise form", HTMLFormElement)) {
  const templates = findAll(form, "template", HTMLTemplateElement);
  const feedback = new Map(templates.map(({ dataset, content }) => [dataset.answer ?? "", content]));
  const status = find(form, "[role=status]", HTMLElement);
  const answer = () => String(new FormData(form).get("answer"));
  /** @param {string} key */
  const show = (key) => status.replaceChildren(feedback.get(key)?.cloneNode(true) ?? "");

  form.addEventListener("input", () => show(feedback.has("other") ? "" : answer()));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (feedback.has("other")) show(closest(answer(), [...feedback.keys()]));
  });
}
