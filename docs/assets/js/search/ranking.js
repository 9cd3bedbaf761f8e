/** Finds the sections that answer a query. Needs lunr, and nothing of the page. */

import { stem, words } from "./stem.js";
import { lang } from "../words.js";

/** @typedef {{url: string, page: string, text: string} & Partial<Record<string, string>>} Entry */

const BOOSTS = { name: 10, title: 6, keywords: 6, heading: 4, text: 1 };
const SHORTEST_WITH_A_TYPO = 5;

/** @param {string} text */
export const stems = (text) => words(text).map((word) => stem(word, lang));

/** The words that make a query a question, and say nothing of its subject. */
const FILLERS = new Set(
  stems(
    {
      pl: "a i o w z na do od czy co czym to jest są się jak jaki jaka kiedy dlaczego czemu mój moje mam ale oraz obliczyć policzyć liczyć oblicza oznacza znaczy definicja",
      en: "a an the of in on to for and but or is are do does what how why when which i my it get calculate compute meaning definition explained vs",
    }[lang],
  ),
);

/** @param {Entry[]} entries */
export function indexOf(entries) {
  const builder = new lunr.Builder();
  for (const [field, boost] of Object.entries(BOOSTS)) {
    builder.field(field, { boost, extractor: (entry) => stems(/** @type {Entry} */ (entry)[field] ?? "") });
  }
  builder.b(0.2); // Titles and keywords exist in few entries, so their average length says little.
  entries.forEach((entry, id) => builder.add({ ...entry, id }));
  return builder.build();
}

/**
 * The indexed words that a typed one may stand for: itself, else its completions, else its near misses.
 * @param {lunr.Index} index
 * @param {string} term
 */
function readings(index, term) {
  const tries = [{}, { wildcard: lunr.Query.wildcard.TRAILING }, ...(term.length < SHORTEST_WITH_A_TYPO ? [] : [{ editDistance: 1 }])];
  for (const options of tries) {
    const hits = index.query((query) => query.term(term, { ...options, usePipeline: false }));
    if (hits.length) return [...new Set(hits.flatMap((hit) => Object.keys(hit.matchData.metadata)))];
  }
  return [];
}

/**
 * One place on each page. Those that hold more of the words come first.
 * @param {lunr.Index} index
 * @param {Entry[]} entries
 * @param {string} typed
 */
export function search(index, entries, typed) {
  const all = [...new Set(stems(typed))];
  const telling = all.filter((term) => !FILLERS.has(term));
  const wanted = (telling.length ? telling : all).map((term) => readings(index, term));
  const terms = wanted.flat();
  /** @param {string[]} keys */
  const held = (keys) => wanted.filter((options) => options.some((option) => keys.includes(option))).length;
  const hits = (terms.length ? index.query((query) => query.term(terms, { usePipeline: false })) : [])
    .map((hit) => ({ entry: entries[Number(hit.ref)], held: held(Object.keys(hit.matchData.metadata)) }))
    .sort((a, b) => b.held - a.held);
  const found = [...new Set(hits.map(({ entry }) => entry.page))].map((page) => {
    const [best, ...others] = hits.filter(({ entry }) => entry.page === page);
    // Keywords bring a page up, but the reader wants the section that they stand for.
    const equals = [best, ...others.filter((hit) => hit.held === best.held)].map(({ entry }) => entry);
    /** @param {string} field */
    const saysIt = (field) => equals.find((entry) => held(stems(entry[field] ?? "")) === best.held);
    return saysIt("name") ?? saysIt("heading") ?? saysIt("title") ?? saysIt("text") ?? best.entry;
  });
  return { found, terms };
}
