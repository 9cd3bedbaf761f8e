/** Draws a figure that Python sent. */

import { create } from "../dom.js";
import { plot, retryButton } from "../plot.js";

const PLOTLY_HEIGHT = 450;

/**
 * @param {HTMLElement} place
 * @param {string} json
 * @param {string} label
 */
export async function drawFigure(place, json, label) {
  const figure = JSON.parse(json);
  const area = create("div", { role: "img", ariaLabel: label });
  area.style.height = `${figure.layout.height ?? PLOTLY_HEIGHT}px`;
  place.replaceChildren(area);
  try {
    await plot(area, figure);
  } catch {
    place.replaceChildren(retryButton(() => drawFigure(place, json, label)));
  }
}
