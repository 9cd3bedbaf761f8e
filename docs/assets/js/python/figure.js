/** Draws a figure that Python sent. */

import { create, lang } from "../dom.js";
import { plot } from "../plot.js";

const RETRY = {
  pl: "Wykres się nie wczytał. Spróbuj ponownie",
  en: "The chart did not load. Try again",
}[lang];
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
    const onclick = () => drawFigure(place, json, label);
    place.replaceChildren(create("button", { type: "button", className: "button", onclick }, RETRY));
  }
}
