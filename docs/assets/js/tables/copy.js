/** Reads a page's tables for copying. A <small> in a cell is its value's interval. */

import { findAll } from "../dom.js";
import { written } from "./formats.js";

/** As the site writes one: never "007" or "1-2". */
const NUMBER = /^[−-]?(0|[1-9]\d*([\s,]\d{3})*)([.,]\d+)?%?$/;

/** @param {Node[]} nodes */
const textOf = (nodes) => nodes.map((node) => node.textContent).join(" ").replace(/[\t\n\r ]+/g, " ").trim();

/** @param {HTMLTableCellElement} cell */
function cellsOf(cell) {
  const small = findAll(cell, "td > small", HTMLElement);
  const text = textOf([...cell.childNodes].filter((node) => !small.some((part) => part === node)));
  const own = { text, interval: textOf(small), isName: text !== "" && (cell.tagName === "TH" || !NUMBER.test(text)) };
  return [own, ...Array(cell.colSpan - 1).fill({ text: "" })];
}

/**
 * @param {Element} root
 * @param {string} format
 */
export function copyOf(root, format) {
  const tables = findAll(root, "table", HTMLTableElement).map(({ caption, rows }) => ({
    title: textOf(caption ? [caption] : []),
    rows: [...rows].map((row) => [...row.cells].flatMap(cellsOf)),
  }));
  return written(tables, format);
}
