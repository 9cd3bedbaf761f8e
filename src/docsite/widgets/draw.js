/** Runs figures' scripts in Node.js: a request in JSON comes in, and an answer goes out. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @type {{words: typeof globalThis.WORDS, jobs: {id: string, script: string, data: unknown, states?: object[]}[]}} */
const { words, jobs } = JSON.parse(readFileSync(0, "utf8"));
globalThis.WORDS = words; // before any module that translates is loaded
const { WIDTH, measured, view } = await import("../../../docs/assets/js/kit/figure.js");
const { group, h, toHtml } = await import("../../../docs/assets/js/kit/tree.js");

/** @typedef {import("../../../docs/assets/js/kit/tree.js").Tree} Tree */

/** @type {(node: Tree) => Tree} */
const untouchable = (node) => ({
  ...node,
  children: node.children.flatMap((child) => (typeof child === "string" ? [child] : child.on ? [] : [untouchable(child)])),
});

/**
 * @param {import("../../../docs/assets/js/kit/figure.js").Figure<any, any>} spec
 * @param {object} it
 * @param {unknown} data
 */
function thumbnail(spec, it, data) {
  const { x, y, width, height } = spec.thumbnail ?? { x: 0, y: 0, width: WIDTH, height: spec.height };
  const part = h("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` }, untouchable(group(spec.draw(it, data))));
  return h("svg", { class: "drawing", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, part);
}

const answers = [];
for (const { id, script, data, states } of jobs) {
  const { default: spec } = await import(pathToFileURL(script).href);
  /** @param {object} changes */
  function numbers(changes) {
    const unknown = Object.keys(changes).find((key) => !(key in (spec.state ?? {})));
    if (unknown) throw new Error(`The figure ${id} has no ${unknown} in its state`);
    return measured(spec, { ...spec.state, ...changes }, data);
  }
  answers.push(
    states?.map(numbers) ?? {
      html: view(id, spec, numbers({}), data).map(toHtml).join(""),
      is_widget: Boolean(spec.prompt),
      thumbnail: toHtml(thumbnail(spec, numbers({}), data)),
    },
  );
}
// JSON has no NaN, but Python reads it.
console.log(JSON.stringify(answers, (_, value) => (Number.isNaN(value) ? "\0" : value)).replaceAll('"\\u0000"', "NaN"));
