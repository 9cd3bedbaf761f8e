/** Chance that repeats, so that a figure's still, its tests and the page all show the same draw. */

/**
 * Lehmer's generator: numbers between 0 and 1, the same ones for the same seed.
 * @param {number} seed A whole number above 0.
 */
export function seeded(seed) {
  const modulus = 2 ** 31 - 1;
  let value = seed;
  return () => (value = (value * 48271) % modulus) / modulus;
}
