/** A plain textarea for Python. Tab is left alone, so that the keyboard can always leave it. */

import { _ } from "../words.js";

const LABEL = _("Python code. Ctrl+Enter runs it");

/** @param {HTMLTextAreaElement} editor */
function breakLine(editor) {
  const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1) ?? "";
  const indent = line.slice(0, line.length - line.trimStart().length);
  const opensBlock = /^[^#]*[:([{]\s*$/.test(line);
  // Deprecated, but the only way to insert text that Undo knows about.
  document.execCommand("insertText", false, `\n${indent}${opensBlock ? "    " : ""}`);
  editor.scrollLeft = 0;
}

/**
 * @param {string} code
 * @param {() => void} onRun
 */
export function createEditor(code, onRun) {
  const editor = document.createElement("textarea");
  Object.assign(editor, { className: "editor", ariaLabel: LABEL, value: code, wrap: "off" });
  // With spellcheck off, iOS also leaves quotes straight.
  const helpers = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
  for (const [name, value] of Object.entries(helpers)) editor.setAttribute(name, value);
  const fit = () => (editor.rows = editor.value.split("\n").length + 1);
  fit();
  editor.addEventListener("input", fit);
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) onRun();
    else breakLine(editor);
  });
  return editor;
}
