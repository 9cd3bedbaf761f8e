/** The herd of the first lesson, as the site's opening picture. */

import { figure } from "../../kit/figure.js";
import { HEIGHT, drawHerd, measureHerd } from "../accuracy/thousand.js";

export default figure("thousand-animals", {
  height: HEIGHT,
  measure: () => measureHerd(10),
  draw: (it) => [drawHerd("thousand-animals", it)],
});
