/** Draws each of the page's charts as it nears the viewport. */

import { create, fetchJson, find, findAll, lang } from "./dom.js";
import { loadPlotly, plot } from "./plot.js";

const RETRY = {
  pl: "Wykres się nie wczytał. Spróbuj ponownie",
  en: "The chart did not load. Try again",
}[lang];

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
    const retry = create("button", { type: "button", className: "button" }, RETRY);
    retry.addEventListener("click", () => {
      retry.remove();
      chart.classList.remove("failed");
      draw(chart);
    });
    text.append(retry);
    chart.classList.add("failed");
  }
}

const waiting = new Set(findAll(document, ".chart[data-figure]", HTMLElement));

/** Once plotly is here the other charts cost little, and a printed page needs them all. */
async function drawFrom(/** @type {HTMLElement} */ first) {
  for (const chart of [first, ...waiting]) {
    if (!waiting.delete(chart)) continue;
    await draw(chart);
    if (chart.classList.contains("failed")) return;
  }
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting && target instanceof HTMLElement && waiting.has(target)) drawFrom(target);
    }
  },
  { rootMargin: "600px 0px" },
);

// After `load`, so that plotly never competes with the text, the fonts or a widget.
addEventListener("load", () => waiting.forEach((chart) => observer.observe(chart)));
