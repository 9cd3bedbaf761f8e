/** Reads a matrix cell as people type it and as spreadsheets and numpy print it. */

/** Keeps every sum of a 10 × 10 matrix exact in floating point. */
export const MAX_COUNT = 999_999_999_999;

/** @typedef {"text" | "negative" | "fraction" | "ambiguous" | "large"} Fault */

/**
 * @param {string} text An empty cell counts as 0.
 * @param {string} lang In English a comma groups thousands; in Polish it starts the decimals.
 * @returns {number | Fault}
 */
export function readCount(text, lang) {
  let plain = text.trim().replace("−", "-");
  if (/^-?\d{1,3}(\s\d{3})+([.,]\d*)?$/.test(plain)) plain = plain.replace(/\s/g, "");
  if (lang === "en" && /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain)) {
    plain = plain.replaceAll(",", "");
  } else if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(plain)) {
    // "1.000" is one to some readers and a thousand to others.
    return "ambiguous";
  }
  if (!/^([+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?)?$/i.test(plain)) return "text";
  const value = Number(plain.replace(",", "."));
  if (value < 0) return "negative";
  if (value > MAX_COUNT) return "large";
  return Number.isInteger(value) ? Math.abs(value) : "fraction";
}
