/** Named intervals, one under another, against an upright line. */

import { decimal, number } from "../../kit/format.js";
import { scale } from "../../kit/layouts.js";
import { path, rect, tag, text, whisker } from "../../kit/marks.js";

/** @typedef {{value: number, low: number, high: number}} Interval */

/**
 * The line's name takes 26 units above the box, and the ticks 18 below it.
 * @param {import("../../kit/tree.js").Box} box The plotted area. The rows' names stand to its left, and their values to its right.
 * @param {{ticks: number[], line: number, name: string}} axis
 * @param {{name: string, interval: Interval, isTrusted: boolean}[]} rows
 */
export function drawIntervals(box, { ticks, line, name }, rows) {
  const x = scale([ticks[0], ticks[ticks.length - 1]], [box.x, box.x + box.width]);
  const [bottom, pitch] = [box.y + box.height, box.height / rows.length];
  return [
    rows.map((_row, k) => rect({ x: 6, y: box.y + pitch * k + 1, width: 348, height: pitch - 2 }, { tone: "muted", fill: "wash", opacity: 0.4 })),
    ticks.map((tick) => text([x(tick), bottom + 10], number(tick).replace("-", "−"), { size: 12, tone: "muted", anchor: "middle" })),
    path([[x(line), box.y - 6], [x(line), bottom + 2]], { stroke: 1.5 }),
    tag([x(line), box.y - 14], name),
    rows.map(({ name, interval: { low, value, high }, isTrusted }, k) => {
      const [y, tone] = [box.y + pitch * (k + 0.5), /** @type {"ink" | "muted"} */ (isTrusted ? "ink" : "muted")];
      return [
        text([12, y - (name.includes("\n") ? 8 : 0)], name, { size: 13, bold: isTrusted }),
        whisker([[x(low), y], [x(value), y], [x(high), y]], { tone }),
        text([348, y], decimal(value, 2), { size: 15, bold: true, tone, anchor: "end" }),
      ];
    }),
  ];
}
