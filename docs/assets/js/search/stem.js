/** Brings a word's forms to one key, so that "czulosc" and "czułości" meet. */

const ENDINGS = {
  pl: /(?<=^.{3,}?)(?:i?ami|i?ach|owi|i?ego|i?emu|[iy]ch|[iy]mi|i?ej|i?em|i?om|ow|[iy]m|i[aeiou]|[aeiouy])$/,
  en: /(?<=^.{3,}?)(?:ies|ing|ed|es|(?<!s)s|e|y)$/,
};

/** Polish stems that change inside as they inflect: błąd, błędy; pomyłka, pomyłek. */
const IRREGULAR = new Map([
  ["blad", "bled"],
  ["pomylek", "pomylk"],
  ["probek", "probk"],
  ["odsetek", "odsetk"],
  ["matric", "matrix"],
]);

/**
 * @param {string} word
 * @param {"pl" | "en"} lang
 */
export function stem(word, lang) {
  const folded = word.toLowerCase().replaceAll("ł", "l").normalize("NFD").replace(/\p{M}/gu, "");
  const cut = folded.replace(ENDINGS[lang], "");
  return IRREGULAR.get(cut) ?? cut;
}

/** @param {string} text */
export const words = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
