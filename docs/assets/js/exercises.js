/** Answers an exercise as soon as the reader does. */

import { judge } from "./answers.js";
import { find, findAll } from "./dom.js";
import { _, lang } from "./words.js";

const UNLISTED = ["other", "unreadable"];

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
    if (!feedback.has("other")) return;
    const listed = [...feedback.keys()].filter((key) => !UNLISTED.includes(key));
    const verdict = judge(answer(), listed, lang);
    show(verdict.answer);
    if (verdict.readAs) status.firstElementChild?.append(` (${_("Read as {share}.", { share: verdict.readAs })})`);
  });
}
