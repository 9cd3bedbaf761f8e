/** Draws each of the page's charts as it nears the viewport. */

import { create, fetchJson, find, findAll } from "./dom.js";
import { loadPlotly, plot, retryButton } from "./plot.js";

/** @param {HTMLElement} chart */
async function draw(chart) {
  const text = find(chart, ".chart-text", HTMLElement);
  const area = create("div", { className: "chart-plot", role: "img" });
  area.setAttribute("aria-labelledby", text.id);
  try {
    const [figure] = await Promise.all([fetchJson(chart.dataset.figure ?? ""), loadPlotly()]);
    text.after(area);
    await plot(area, figure);
    chart.classList.add("drawn");
  } catch {
    area.remove();
    const retry = retryButton(() => {
      retry.remove();
      chart.classList.remove("failed");
      draw(chart);
    });
    text.append(retry);
    chart.classList.add("failed");
  }
}

const charts = findAll(document, ".chart[data-figure]", HTMLElement);
/** @type {Map<HTMLElement, Promise<void>>} */
const started = new Map();

/** Once plotly is here the other charts cost little, and a printed page needs them all. */
async function drawFrom(/** @type {HTMLElement} */ first) {
  for (const chart of [first, ...charts]) {
    if (!started.has(chart)) started.set(chart, draw(chart));
    await started.get(chart);
    if (chart.classList.contains("failed")) return;
  }
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting && target instanceof HTMLElement) drawFrom(target);
    }
  },
  { rootMargin: "600px 0px" },
);

// After `load`, so that plotly never competes with the text, the fonts or a widget.
addEventListener("load", () => charts.forEach((chart) => observer.observe(chart)));

// Printing from the keyboard can wait for the charts. The browser's menu cannot, so the paper then
// says to print again, and by that time they are drawn.
addEventListener("beforeprint", () => drawFrom(charts[0]));
addEventListener("keydown", async function printWhenDrawn(event) {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  removeEventListener("keydown", printWhenDrawn); // on a slow line, a second press prints at once
  event.preventDefault();
  await drawFrom(charts[0]);
  print();
});
