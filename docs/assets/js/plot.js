/** Draws plotly figures in the page's colours, loading plotly.js on first use. */

import { create, loadScript } from "./dom.js";
import { _ } from "./words.js";

/** @typedef {{data: object[], layout: Record<string, any>, frames?: object[]}} Figure */

/** @param {() => void} onclick */
export const retryButton = (onclick) =>
  create("button", { type: "button", className: "button", onclick }, _("The chart did not load. Try again"));

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Map<HTMLElement, Figure>} */
const drawn = new Map();

export function loadPlotly() {
  loading ??= loadScript("assets/vendor/plotly.js").catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * @param {Figure["layout"]} layout
 * @returns {Figure["layout"]}
 */
function inPageColours(layout) {
  const style = getComputedStyle(document.body);
  const [ink, line, paper] = ["--ink", "--line", "--paper"].map((name) => style.getPropertyValue(name));
  const defaults = layout.template?.layout ?? {};
  /** @param {object} [axis] */
  const axisColours = (axis) => ({ ...axis, gridcolor: line, linecolor: line, zerolinecolor: line });
  const template = {
    ...layout.template,
    layout: {
      ...defaults,
      font: { ...defaults.font, color: ink, family: style.fontFamily },
      hoverlabel: { ...defaults.hoverlabel, bgcolor: paper, font: { color: ink } },
      xaxis: axisColours(defaults.xaxis),
      yaxis: axisColours(defaults.yaxis),
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
    },
  };
  // Dragging would zoom the chart when a reader on a phone means to scroll the page.
  return { ...structuredClone(layout), template, dragmode: false, autosize: true };
}

/**
 * @param {HTMLElement} element
 * @param {Figure} figure
 */
export async function plot(element, figure) {
  await loadPlotly();
  const config = { displayModeBar: false, responsive: true, showTips: false, doubleClick: false };
  await Plotly.newPlot(element, { ...figure, layout: inPageColours(figure.layout), config });
  drawn.set(element, figure);
}

/** @param {boolean} forPaper */
function redraw(forPaper) {
  const { dataset } = document.body;
  const scheme = dataset.mdColorScheme;
  if (forPaper) dataset.mdColorScheme = "default";
  for (const [element, figure] of drawn) {
    if (element.isConnected) Plotly.react(element, figure.data, inPageColours(figure.layout));
    else drawn.delete(element);
  }
  dataset.mdColorScheme = scheme;
  // Paper has its own width, and plotly has no time to learn it: a viewBox lets the chart shrink to fit.
  for (const svg of document.querySelectorAll("svg.main-svg")) {
    if (forPaper) svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    else svg.removeAttribute("viewBox");
  }
}

addEventListener("schemechange", () => redraw(false));
addEventListener("beforeprint", () => redraw(true));
addEventListener("afterprint", () => redraw(false));
