/** Reads a pasted matrix. What its layout and sums do not settle is a question, never a guess. */

import { sum } from "../../formulas.js";
import { _ } from "../../words.js";
import { readCount } from "../count.js";
import { isSize, letters } from "../link.js";
import { frameOf } from "./frame.js";
import { classNames, keyOf, positiveOf, rowsHold } from "./names.js";
import { split } from "./split.js";

/**
 * @typedef {import("./names.js").Axis} Axis
 *
 * @typedef {object} Answers The reader's, which overrule the text.
 * @property {Axis} [rows]
 * @property {"drop" | "keep"} [totals]
 * @property {"order" | "reverse" | "name"} [columns] How columns are paired with rows.
 * @property {number} [positive]
 *
 * @typedef {object} Reading
 * @property {number[][]} counts Truth in rows.
 * @property {string[]} names
 * @property {number} positive
 * @property {Axis} rows What the pasted rows held.
 * @property {boolean} isTitled Whether the text said so.
 * @property {"dropped" | "kept" | "none"} totals
 * @property {string[]} lone The classes that only one axis had.
 * @property {boolean} [isPart] Whether paragraphs around the matrix were skipped.
 *
 * @typedef {{ask: "rows"} | {ask: "totals", names: string[]} | {ask: "columns", side: string[], top: string[]}} Question
 * @typedef {{fault: string}} Refusal
 */

/** Such a name proves nothing, but if its sums are wrong it is worth a question. */
const TOTAL = /^(all|(grand )?totals?|sum|suma( końcowa)?|razem|ogółem|łącznie)$/i;

/** @param {number[][]} rows */
const turned = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

/**
 * Whether the last row adds up those above it. The grand total may be left blank.
 * @param {number[][]} rows
 * @param {boolean} isCornerBlank
 */
function endsInTotals(rows, isCornerBlank) {
  const columns = turned(rows).slice(0, isCornerBlank ? -1 : undefined);
  return rows.length > 2 && columns.flat().some(Boolean) && columns.every((cells) => sum(cells.slice(0, -1)) === cells.at(-1));
}

/**
 * @param {string[][]} cells
 * @param {string} lang
 * @returns {number[][] | Refusal}
 */
function countsOf(cells, lang) {
  if (cells.length < 2) return { fault: _("A matrix needs 2 to 10 rows, and this has {rows}.", { rows: cells.length }) };
  const row = cells.findIndex((row) => row.length !== cells[0].length);
  if (row >= 0) {
    const values = { first: cells[0].length, row: row + 1, cells: cells[row].length };
    return { fault: _("The rows differ in length: row 1 has {first}, and row {row} has {cells}.", values) };
  }
  const read = cells.map((row) => row.map((cell) => readCount(cell, lang)));
  for (const [row, values] of read.entries()) {
    const column = values.findIndex((value) => typeof value === "string");
    if (column >= 0) {
      const place = { row: row + 1, column: column + 1, text: cells[row][column].slice(0, 20) };
      return { fault: _("Row {row}, column {column}: “{text}” is not a count. Use whole numbers, 0 or more.", place) };
    }
  }
  return read.map((row) => row.map(Number));
}

/**
 * Whether the last row, and the last column, are sure to hold totals, and whether they may.
 * @param {number[][]} counts
 * @param {import("./frame.js").Frame} frame
 */
function findTotals(counts, { cells, side = [], top = [] }) {
  const adds = [counts, turned(counts)].map((rows) => endsInTotals(rows, cells.at(-1)?.at(-1) === ""));
  const named = [side, top].map((names) => TOTAL.test(names.at(-1) ?? ""));
  const spare = counts.length - counts[0].length;
  // Small counts add up by chance, so one axis alone must also stick out or be called a total.
  const sticksOut = [spare === 1 && !top.includes(side.at(-1) ?? "?"), spare === -1 && !side.includes(top.at(-1) ?? "?")];
  const proved = adds.map((holds, k) => holds && (adds[1 - k] || sticksOut[k] || named[k]));
  // One more name after the shared ones may be a class, or a summary such as "Recall".
  const doubted = [side, top].map((names, k) => {
    const other = [top, side][k];
    const areShared = names.slice(0, -1).every((name) => other.includes(name)) && other.slice(0, -1).every((name) => names.includes(name));
    const isExtra = areShared && !other.includes(names[names.length - 1]);
    return !proved[k] && names.length > 2 && (named[k] || isExtra);
  });
  return { proved, doubted };
}

/**
 * Moves totals that come first to the end, where they usually are.
 * @param {import("./frame.js").Frame} frame
 * @param {number[][]} counts
 * @returns {[import("./frame.js").Frame, number[][]]}
 */
function withTotalsLast(frame, counts) {
  /** @type {<T>(items: T[]) => T[]} */
  const rotated = (items) => [...items.slice(1), ...items.slice(0, 1)];
  const moved = rotated(counts).map(rotated);
  if (![moved, turned(moved)].every((rows) => endsInTotals(rows, false))) return [frame, counts];
  const { cells, side = [], top = [] } = frame;
  return [{ ...frame, cells: rotated(cells).map(rotated), side: rotated(side), top: rotated(top) }, moved];
}

/**
 * Gives every class one row and one column, in the same order.
 * @param {number[][]} counts
 * @param {string[]} side
 * @param {string[]} top
 * @param {Answers["columns"]} pairing
 * @returns {Pick<Reading, "counts" | "names" | "lone"> | Question | Refusal}
 */
function paired(counts, side, top, pairing) {
  const [rows, columns] = [counts.length, counts[0].length];
  const [down, across] = [side.map(keyOf), top.map(keyOf)];
  const isSound = [down, across].every((keys) => new Set(keys).size === keys.length && !keys.includes(""));
  if (!isSound || ![0, columns].includes(top.length)) return { fault: _("A row’s or column’s name is repeated or missing. Mend it, or paste the counts alone.") };
  const shared = down.filter((key) => across.includes(key));
  if (rows !== columns && shared.length === 0) {
    return { fault: _("The matrix must be square, but this is {rows} × {columns}.", { rows, columns }) };
  }
  if (!side.length || !top.length || pairing === "order" || pairing === "reverse") {
    const names = [side, top].find((names) => names.length) ?? letters(rows);
    return { counts: pairing === "reverse" ? counts.map((row) => [...row].reverse()) : counts, names, lone: [] };
  }
  // If the names that agree stand in the same places, the rest may be other spellings or other classes.
  const isOpen = rows === columns && shared.length < rows && shared.every((key) => down.indexOf(key) === across.indexOf(key));
  if (isOpen && !pairing) return { ask: "columns", side, top };
  const names = [...side, ...top.filter((name) => !down.includes(keyOf(name)))];
  const keys = names.map(keyOf);
  return {
    counts: keys.map((row) => keys.map((column) => counts[down.indexOf(row)]?.[across.indexOf(column)] ?? 0)),
    names,
    lone: names.filter((name) => !shared.includes(keyOf(name))),
  };
}

/**
 * @param {string} text
 * @param {string} lang
 * @param {Axis} usual
 * @param {Answers} answers
 * @returns {Reading | Question | Refusal}
 */
function readTable(text, lang, usual, answers) {
  const pasted = frameOf(split(text));
  const numbers = countsOf(pasted.cells, lang);
  if ("fault" in numbers) return numbers;
  if (numbers[0].length === 0) return { fault: _("There are no counts in this text.") };

  const [frame, all] = withTotalsLast(pasted, numbers);
  const { proved, doubted } = findTotals(all, frame);
  const doubts = [frame.side, frame.top].flatMap((names = [], k) => (doubted[k] ? names.slice(-1) : []));
  if (doubts.length && !answers.totals) return { ask: "totals", names: [...new Set(doubts)] };
  const kept = answers.totals !== "keep" ? [] : doubts.length ? doubted : proved;
  const found = proved.map((is, k) => is || doubted[k]);
  const [rowEnd, columnEnd] = found.map((is, k) => (is && !kept[k] ? -1 : undefined));
  const [side, top] = classNames(frame.side?.slice(0, rowEnd) ?? [], frame.top?.slice(0, columnEnd) ?? []);
  const matrix = paired(all.slice(0, rowEnd).map((row) => row.slice(0, columnEnd)), side.names, top.names, answers.columns);
  if (!("counts" in matrix)) return matrix;
  const size = matrix.counts.length;
  if (!isSize(size)) return { fault: _("A matrix needs 2 to 10 rows, and this has {rows}.", { rows: size }) };

  const { titles } = frame;
  const said = rowsHold({ ...titles, rows: `${titles.rows} ${side.title}`.trim(), columns: `${titles.columns} ${top.title}`.trim() });
  if (said.length > 1 && !answers.rows) return { ask: "rows" };
  const rows = answers.rows ?? said[0] ?? usual;
  const totals = answers.totals === "keep" ? "kept" : "dropped";
  return {
    ...matrix,
    counts: rows === "truth" ? matrix.counts : turned(matrix.counts),
    positive: Math.min(answers.positive ?? positiveOf(matrix.names), size - 1),
    rows,
    isTitled: said.length > 0,
    totals: found.includes(true) ? totals : "none",
  };
}

/**
 * @param {string} text
 * @param {string} lang
 * @param {Axis} [usual] What the rows hold if the text does not say.
 * @param {Answers} [answers]
 * @returns {Reading | Question | Refusal}
 */
export function readPaste(text, lang, usual = "truth", answers = {}) {
  const plain = text.replace(/\r\n?/g, "\n");
  const whole = readTable(plain, lang, usual, answers);
  if (!("fault" in whole)) return whole;
  // A program may print statistics after the matrix. More bare numbers would be the matrix's own.
  const paragraphs = plain.split(/\n *\n/);
  const readings = paragraphs.map((part) => readTable(part, lang, usual, answers)).filter((read) => "counts" in read);
  const [only] = readings;
  if (readings.length > 1) return { fault: _("There is more than one matrix here. Paste one at a time.") };
  return only?.isTitled && only.lone.length === 0 ? { ...only, isPart: true } : whole;
}
