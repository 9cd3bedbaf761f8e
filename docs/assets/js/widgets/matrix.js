/** A small editable matrix, read with either class as the positive one. */

import { find, findAll } from "../dom.js";
import { accuracy, outcomes, precision, recall, sum } from "../formulas.js";
import { enableMoves, findCells, labelCell, outcomeOf, readCell, showFaults } from "./cells.js";
import { number, percent } from "./format.js";
import { stateOf, writeLink } from "./link.js";
import { fill, mount, say, showMeters } from "./view.js";

mount("matrix", (form, /** @type {{counts: number[][]}} */ { counts }) => {
  const cells = findCells(form);
  const meanings = findAll(form, ".cell em", HTMLElement);
  const state = stateOf(counts);
  const onward = find(form, ".onward", HTMLAnchorElement);

  /** @type {(part: number, whole: number) => string} */
  const share = (part, whole) => say(form, "share", { part: number(part), whole: number(whole) });

  function draw() {
    state.positive = Number(new FormData(form).get("positive"));
    for (const [k, cell] of cells.entries()) {
      const { row, column } = cell;
      const place = { truth: state.names[row], predicted: state.names[column] };
      const outcome = outcomeOf(row, column, state.positive);
      counts[row][column] = readCell(form, cell, place, counts[row][column]);
      labelCell(form, cell, place, outcome);
      meanings[k].textContent = say(form, outcome);
    }
    showFaults(form);
    const classes = outcomes(counts);
    const chosen = classes[state.positive];
    showMeters(form, { row: recall(chosen), column: precision(chosen), accuracy: accuracy(classes) }, percent);
    const values = {
      name: state.names[state.positive],
      row: share(chosen.tp, chosen.tp + chosen.fn),
      column: share(chosen.tp, chosen.tp + chosen.fp),
      accuracy: share(chosen.tp + chosen.tn, sum(counts.flat())),
    };
    fill(form, values);
    onward.hash = writeLink(state);
    return values;
  }

  for (const { row, column, field } of cells) field.value = String(counts[row][column]);
  enableMoves(cells);
  form.addEventListener("input", () => fill(form, { spoken: say(form, "spoken", draw()) }));
  draw();
});
