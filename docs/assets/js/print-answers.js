/** On paper, the answers to the exercises come together at the end, where they spoil nothing. */

import { create, find, findAll } from "./dom.js";
import { _ } from "./words.js";

addEventListener("beforeprint", () => {
  const section = create("section", { className: "answers" }, create("h2", {}, _("Answers")));
  const answers = findAll(document, ".exercise > details", HTMLDetailsElement).map((answer) => {
    const exercise = /** @type {HTMLElement} */ (answer.parentElement);
    const place = { answer, exercise, next: answer.nextSibling };
    section.append(create("h3", {}, find(exercise, ".exercise-title", HTMLElement).textContent), answer);
    return place;
  });
  if (answers.length) find(document, "article", HTMLElement).append(section);
  const putBack = () => {
    for (const { answer, exercise, next } of answers.reverse()) exercise.insertBefore(answer, next);
    section.remove();
  };
  addEventListener("afterprint", putBack, { once: true });
});
