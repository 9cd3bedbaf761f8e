/** Reads a pasted matrix: a block of spreadsheet cells, CSV, or what numpy or pandas prints. */

import { _ } from "../words.js";
import { readCount } from "./count.js";
import { isSize, isSquare } from "./link.js";

const TOTAL = /^(all|(grand )?total|sum|suma( końcowa)?|razem|ogółem)$/i;

/**
 * @param {string} text
 * @returns {string[][]}
 */
function split(text) {
  const array = /\[\s*(\[[^]*\])\s*,?\s*\]/.exec(text);
  if (array) {
    return [...array[1].matchAll(/\[([^\]]*)\]/g)].map(([, row]) => row.split(/[\s,]+/).filter(Boolean));
  }
  const lines = text.split(/[\r\n]+/).filter((line) => /[^ ]/.test(line));
  const mark = ["\t", ";", ","].find((mark) => lines.every((line) => line.includes(mark)));
  return lines.map((line) => (mark ? line.split(mark) : line.trim().split(/ +/)).map((cell) => cell.trim()));
}

/** @param {string} cell */
const isWord = (cell) => readCount(cell, "en") === "text";

/**
 * @param {string[]} these
 * @param {string[]} those
 */
const sameNames = (these, those) =>
  these.length === those.length &&
  new Set(these).size === these.length &&
  these.every((name) => name && those.includes(name));

/**
 * Takes off the class names along the top and down the side, where the block has them.
 * @param {string[][]} rows
 * @returns {{cells: string[][], top?: string[], side?: string[]}}
 */
function unframe(rows) {
  // Under the header, pandas may give the name of the index a line of its own.
  const [head, ...body] = rows.filter((row, k) => k !== 1 || row.length > 1 || !isWord(row[0]));
  if (body.length === 0) return { cells: rows };
  const side = body.map((row) => row[0]);
  const top = head.slice(-(body[0].length - 1));
  // Classes called 0 and 1 look like counts; a corner that holds no number gives them away.
  const hasCorner = head.length < body[0].length || head[0] === "" || isWord(head[0]);
  if (hasCorner && body.length > 1 && (sameNames(top, side) || [...top, ...side].every(isWord))) {
    return { cells: body.map((row) => row.slice(1)), top, side };
  }
  if (head.every(isWord)) return { cells: body, top: head };
  if (rows.every((row) => isWord(row[0]))) {
    return { cells: rows.map((row) => row.slice(1)), side: rows.map((row) => row[0]) };
  }
  return { cells: rows };
}

/**
 * @typedef {{counts: number[][], names?: string[]}} Block
 * @typedef {{fault: string}} Refusal
 */

/**
 * @param {string} text
 * @param {string} lang
 * @returns {Block | Refusal} The counts as they were laid out, whichever axis holds the truth.
 */
export function readBlock(text, lang) {
  let { cells, top, side } = unframe(split(text));
  if (TOTAL.test(side?.at(-1) ?? "")) [cells, side] = [cells.slice(0, -1), side?.slice(0, -1)];
  if (TOTAL.test(top?.at(-1) ?? "")) [cells, top] = [cells.map((row) => row.slice(0, -1)), top?.slice(0, -1)];

  const rows = cells.length;
  if (!isSize(rows)) return { fault: _("Nothing was read. A matrix needs 2 to 10 rows, and this has {rows}.", { rows }) };
  if (!isSquare(cells)) {
    const row = cells.findIndex((row) => row.length !== rows);
    const values = { rows, row: row + 1, cells: cells[row].length };
    return { fault: _("Nothing was read. The matrix must be square, but it has {rows} rows and row {row} has a length of {cells}.", values) };
  }
  const read = cells.map((row) => row.map((cell) => readCount(cell, lang)));
  for (const [row, values] of read.entries()) {
    const column = values.findIndex((value) => typeof value === "string");
    if (column >= 0) {
      const place = { row: row + 1, column: column + 1, text: cells[row][column] };
      return { fault: _("Nothing was read. Row {row}, column {column}: “{text}” is not a count. Use whole numbers, 0 or more.", place) };
    }
  }
  const counts = read.map((row) => row.map(Number));
  const names = side ?? top;
  if (names?.length !== counts.length || !sameNames(names, names)) return { counts };
  // A pivot table may sort its columns otherwise than its rows.
  const columns = top && sameNames(top, names) ? top : names;
  return { counts: counts.map((row) => names.map((name) => row[columns.indexOf(name)])), names };
}
