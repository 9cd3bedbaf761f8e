/** The search dialog. This module, lunr and the reader's language's text load on first use. */

import { create, fetchJson, find, loadScript, siteUrl } from "./dom.js";
import { stem, words } from "./stem.js";
import { _, lang } from "./words.js";

/** @typedef {{url: string, page: string, text: string} & Partial<Record<string, string>>} Entry */

const BOOSTS = { title: 8, keywords: 8, heading: 2, text: 1 };
const EXCERPT_LENGTH = 140;

const dialog = find(document, "#search", HTMLDialogElement);
const input = find(dialog, "input", HTMLInputElement);
const status = find(dialog, "[role=status]", HTMLElement);
const list = find(dialog, "ol", HTMLOListElement);

/** @param {string} text */
const stems = (text) => words(text).map((word) => stem(word, lang));

async function load() {
  /** @type {[Entry[], unknown]} */
  const [entries] = await Promise.all([
    fetchJson(find(document, "meta[name=search-index]", HTMLMetaElement).content),
    loadScript("assets/vendor/lunr.js"),
  ]);
  const builder = new lunr.Builder();
  for (const [field, boost] of Object.entries(BOOSTS)) {
    builder.field(field, { boost, extractor: (entry) => stems(/** @type {Entry} */ (entry)[field] ?? "") });
  }
  builder.b(0.2); // Titles and keywords exist in few entries, so their average length says little.
  entries.forEach((entry, id) => builder.add({ ...entry, id }));
  return { entries, index: builder.build() };
}

/**
 * The best section of each page. Sections that hold more of the words come first.
 * @param {Awaited<ReturnType<typeof load>>} loaded
 * @param {string[]} terms
 */
function search({ entries, index }, terms) {
  const hits = index.query((query) => {
    query.term(terms, { boost: 10 });
    query.term(terms.slice(-1), { wildcard: lunr.Query.wildcard.TRAILING }); // still being typed
  });
  /** @param {lunr.Index.Result} hit */
  const held = (hit) =>
    terms.filter((term) => Object.keys(hit.matchData.metadata).some((key) => key.startsWith(term))).length;
  const ranked = hits.sort((a, b) => held(b) - held(a)).map((hit) => entries[Number(hit.ref)]);
  return ranked.filter((entry, at) => ranked.findIndex(({ page }) => page === entry.page) === at);
}

/**
 * @param {Entry} entry
 * @param {string[]} terms
 */
function result({ url, page, heading, text }, terms) {
  const sentences = text.split(/(?<=[.?!]) /);
  const first = sentences.findIndex((sentence) => stems(sentence).some((key) => terms.includes(key)));
  const excerpt = sentences.slice(Math.max(first, 0)).join(" ");
  const short = excerpt.length > EXCERPT_LENGTH ? excerpt.slice(0, EXCERPT_LENGTH).replace(/ \S*$/, "…") : excerpt;
  const title = create("strong", {}, heading ? `${page} › ${heading}` : page);
  return create("li", {}, create("a", { href: siteUrl(url), onclick: () => dialog.close() }, title, short));
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

async function update() {
  if (!loading) status.textContent = _("Loading…");
  const loaded = await (loading ??= load()).catch(() => (loading = undefined));
  if (!loaded) {
    status.textContent = _("Search did not load. Check your connection and type again.");
    return;
  }
  const terms = stems(input.value);
  const found = terms.length ? search(loaded, terms) : [];
  list.replaceChildren(...found.map((entry) => result(entry, terms)));
  if (found.length) status.textContent = _("Pages found: {count}", { count: found.length });
  else status.textContent = terms.length ? _("Nothing found. Try another word.") : "";
}

input.addEventListener("input", update);
dialog.addEventListener("keydown", (event) => {
  const stops = [input, ...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === input) stops[1]?.click();
  else return;
  event.preventDefault();
});
update();
