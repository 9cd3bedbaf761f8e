/** Ten photos with their scores, and the labels that a threshold makes of them. */

export const Y_TRUE = [0, 0, 1, 0, 0, 1, 0, 0, 1, 1];
export const Y_SCORE = [0.01, 0.12, 0.89, 0.99, 0.05, 0.76, 0.14, 0.87, 0.44, 0.32];
export const THRESHOLD = 0.5;
export const Y_PRED = Y_SCORE.map((score) => Number(score >= THRESHOLD));
export const KINDS = /** @type {const} */ (["rabbit", "kitten"]);

export const COUNTS = [0, 1].map((truth) =>
  [0, 1].map((predicted) => Y_TRUE.filter((label, k) => label === truth && Y_PRED[k] === predicted).length),
);
