/** Reads a typed number, and says whether it is one of an exercise's listed answers. */

/**
 * Reads 0.25, 0,25, 25%, 1/4 and 1 000.
 * @param {string} text
 * @param {"pl" | "en"} lang
 * @returns {{value: number, places: number, isPercent: boolean} | undefined}
 */
export function readNumber(text, lang) {
  let plain = text.replace(/\s/g, "").replace("−", "-");
  if (lang === "en" && /^[1-9]\d{0,2}(,\d{3})+$/.test(plain)) plain = plain.replaceAll(",", "");
  const match = /^(-?(?=\.?\d)\d*(?:\.(\d*))?)(?:(%)|\/(\d+(?:\.\d+)?))?$/.exec(plain.replaceAll(",", "."));
  if (!match) return undefined;
  const [, number, decimals = "", percent, divisor] = match;
  const value = Number(number) / (percent ? 100 : Number(divisor ?? 1));
  const places = divisor ? Infinity : decimals.length + (percent ? 2 : 0);
  return Number.isFinite(value) ? { value, places, isPercent: Boolean(percent) } : undefined;
}

/**
 * A more exact answer counts, and so does one rounded to two places. "80" counts for "80%".
 * @param {string} typed
 * @param {string} listed
 * @param {"pl" | "en"} lang
 * @returns {boolean}
 */
export function matches(typed, listed, lang) {
  const [given, wanted] = [readNumber(typed, lang), readNumber(listed, lang)];
  if (!given || !wanted) return false;
  if (wanted.isPercent && !given.isPercent && given.value > 1) return matches(`${typed}%`, listed, lang);
  const places = Math.max(2, Math.min(given.places, wanted.places, 9));
  return Math.abs(given.value - wanted.value) <= 0.5 * 10 ** -places + 1e-12;
}
