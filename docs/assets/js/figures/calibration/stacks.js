/** Forty photos in four stacks. The photos of a stack share a score. */

import { sum } from "../../formulas.js";
import { range } from "../../kit/layouts.js";
import { bent } from "./probabilities.js";

/** @typedef {{score: number, kittens: number}} Stack */

export const PHOTOS = 10;

/** The stack that serves as the example. */
export const NAMED = 2;

/** @type {import("./probabilities.js").Bend} */
export const TOO_HIGH = { lift: 1, boldness: 1 };

/** @type {(bend: import("./probabilities.js").Bend) => Stack[]} */
export const stacksOf = (bend) => [2, 4, 6, 8].map((kittens) => ({ kittens, score: bent(kittens / PHOTOS, bend) }));

/**
 * The same photos, all given the share of kittens as their score.
 * @param {Stack[]} stacks
 */
export function levelled(stacks) {
  const score = sum(stacks.map(({ kittens }) => kittens)) / (stacks.length * PHOTOS);
  return stacks.map((stack) => ({ ...stack, score }));
}

/** @type {(stacks: Stack[]) => import("../../formulas.js").Scores} */
export const scoresOf = (stacks) => ({
  positives: stacks.flatMap(({ score, kittens }) => range(kittens).map(() => score)),
  negatives: stacks.flatMap(({ score, kittens }) => range(PHOTOS - kittens).map(() => score)),
});

/** @type {(stack: Stack) => number[]} Its place on the diagram. */
export const pointOf = ({ score, kittens }) => [score, kittens / PHOTOS];
