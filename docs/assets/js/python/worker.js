/** Holds Python, away from the page's thread. It gets every file but Pyodide's scripts from the page. */

/** @typedef {{path: string, format: string | null, content: Blob}} Download */

const FOLDER = new URL("../../python/", import.meta.url).href;

/** @type {any} */
let pyodide;

/** @param {Download[]} files */
async function start(files) {
  // Pyodide asks for its parts with `fetch`, which can show no progress and hangs on a failure.
  // Answering from what the page has downloaded also leaves this worker no `fetch` to send data by.
  self.fetch = async (url) => {
    const file = files.find(({ path }) => String(url).endsWith(path));
    if (!file) throw new TypeError(`Python in the page has no network: ${url}`);
    return new Response(file.content, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide would import its second script itself, after the page had stopped watching.
  const { loadPyodide } = await import(`${FOLDER}pyodide.mjs`);
  await import(`${FOLDER}pyodide.asm.mjs`);
  postMessage({ kind: "imported" });
  return loadPyodide({ indexURL: FOLDER, stdin: () => null });
}

/** @param {Download[]} files */
async function install(files) {
  pyodide ??= await start(files);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const { format, content } of files) {
    if (!format) continue;
    pyodide.unpackArchive(await content.arrayBuffer(), format, { extractDir });
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import clfmetrics");
}

/** @param {{task: string, data: Blob, options: object}} job */
async function perform({ task, data, options }) {
  const emit = (/** @type {string} */ kind, /** @type {string} */ text) => postMessage({ kind, text });
  const buffer = await data.arrayBuffer();
  const call = pyodide.pyimport("worker.call");
  return call(task, emit, buffer, JSON.stringify(options));
}

self.onmessage = async ({ data }) => {
  try {
    postMessage({ kind: "done", text: await (data.files ? install(data.files) : perform(data)) });
  } catch (error) {
    postMessage({ kind: "failed", text: String(error) });
  }
};
