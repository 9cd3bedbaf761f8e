/** A thousand animals, and a model that never says "kitten". */

import { find } from "../dom.js";
import { accuracy, outcomes, recall } from "../formulas.js";
import { percent } from "./format.js";
import { fill, input, mount, redrawOnInput, say, showMeters, svg } from "./view.js";

const ANIMALS = 1000;
const COLUMNS = 40;

mount("population", (form, /** @type {{stops: number[], places: number[]}} */ { stops, places }) => {
  const slider = input(form, "kittens");
  const herd = find(form, "[data-kittens]", SVGGElement);
  const faces = places.map((place) =>
    svg("use", {
      href: "#herd-kitten",
      style: `translate: ${10 * (place % COLUMNS) + 5}px ${10 * Math.floor(place / COLUMNS) + 5}px`,
    }),
  );

  redrawOnInput(form, () => {
    const kittens = stops[slider.valueAsNumber];
    const classes = outcomes([[ANIMALS - kittens, 0], [kittens, 0]]);
    herd.replaceChildren(...faces.slice(0, kittens));
    // A few kittens are drawn large, to be seen on a phone; a crowd of them has to fit.
    form.style.setProperty("--size", String(Math.max(1, 2.5 - 0.62 * Math.log10(kittens))));
    const texts = showMeters(form, { accuracy: accuracy(classes), found: recall(classes[1]) }, percent);
    const found = say(form, "found", { found: classes[1].tp, kittens });
    fill(form, { kittens, found });
    slider.setAttribute("aria-valuetext", say(form, "spoken", { ...texts, kittens, found }));
  });
});
