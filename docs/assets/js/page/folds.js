/** A fold opens when a link leads into it, and on paper. */

import { findAll } from "../dom.js";

const closed = () => findAll(document, "details:not([open])", HTMLDetailsElement);

function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const around = closed().filter((fold) => fold.contains(target));
  for (const fold of around) fold.open = true;
  if (around.length) target?.scrollIntoView();
}

addEventListener("hashchange", revealTarget);
revealTarget();

addEventListener("beforeprint", () => {
  const folds = closed();
  for (const fold of folds) fold.open = true;
  addEventListener("afterprint", () => folds.forEach((fold) => (fold.open = false)), { once: true });
});
