/** Downloads Python's files, once for the life of the page. */

import { fetchJson, siteUrl } from "../dom.js";

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {number} size
 * @property {number} sent Its size when compressed for the network.
 * @property {string | null} library Null if it is always needed.
 * @property {string | null} format Null unless it is an archive to install.
 */

/** @type {Entry[] | undefined} */
let entries;
/** @type {Map<string, Blob>} */
const kept = new Map();

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function fetchCounting(entry, signal, onBytes) {
  const { ok, body } = await fetch(siteUrl(entry.path), { signal });
  if (!ok || !body) throw new Error(`Cannot download ${entry.path}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes((chunk.length * entry.sent) / entry.size);
      stream.enqueue(chunk);
    },
  });
  kept.set(entry.path, await new Response(body.pipeThrough(counter)).blob());
}

/**
 * The files that Python always needs, and those of the given libraries.
 * @param {string[]} libraries
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} onProgress In bytes.
 */
export async function download(libraries, signal, onProgress) {
  entries ??= /** @type {Entry[]} */ (await fetchJson(siteUrl("assets/python/files.json")));
  const needed = entries.filter(({ library }) => !library || libraries.includes(library));
  const missing = needed.filter(({ path }) => !kept.has(path));
  const total = missing.reduce((sum, { sent }) => sum + sent, 0);
  let done = 0;
  if (total) onProgress(done, total);
  const count = (/** @type {number} */ bytes) => onProgress((done += bytes), total);
  await Promise.all(missing.map((entry) => fetchCounting(entry, signal, count)));
  return needed.map((entry) => ({ ...entry, content: kept.get(entry.path) }));
}
