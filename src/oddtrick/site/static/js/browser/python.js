/** Downloads and starts Python, in a worker. `tools/site/runtime.py` writes the files. */

/** @import {Progress} from "./home.js" */

const RUNTIME = new URL("../../../runtime/", import.meta.url);
const [PROGRAM, STDLIB, CORE, EXTRAS] = [
  "pyodide.asm.wasm",
  "stdlib.zlib",
  "core.zlib",
  "extras.zlib",
];
const REPORT_MS = 100;

/**
 * @typedef {object} Contents
 * @property {Record<string, {bytes: number, compressed: number}>} files
 * @property {object} pyodide what its lock file says of itself
 * @property {string[]} deferred the modules in the extras
 */

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new TypeError(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
const importFile = (name) => import(new URL(name, RUNTIME).href);

/** @param {Promise<Response>} download */
async function inflated(download) {
  const { body } = await download;
  return new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/**
 * Report how much of the files has come over the wire, until all of them have. Call it before
 * anything else begins to read them.
 * @param {Progress["part"]} part
 * @param {Record<string, Promise<Response>>} downloads by name
 * @param {Promise<Contents>} contents
 * @param {(progress: Progress) => void} report
 */
async function watch(part, downloads, contents, report) {
  const copies = Object.entries(downloads).map(async ([name, coming]) => ({
    reader: /** @type {ReadableStream<Uint8Array>} */ ((await coming).clone().body).getReader(),
    size: (await contents).files[name],
  }));
  const files = await Promise.all(copies);
  const total = files.reduce((sum, { size }) => sum + size.compressed, 0);
  let [loaded, reportedAt] = [0, 0];
  const reading = files.map(async ({ reader, size }) => {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      loaded += (piece.value.length * size.compressed) / size.bytes;
      if (Date.now() - reportedAt < REPORT_MS) continue;
      reportedAt = Date.now();
      report({ part, stage: "downloading", loaded: Math.round(loaded), total });
    }
  });
  await Promise.all(reading);
  report({ part, stage: "starting", loaded: total, total });
}

/**
 * Left to itself, Pyodide would begin its downloads late, and wait for ever if one of them failed.
 * So two of this worker's globals are replaced, to hand it ours and to hear of a failure.
 * @param {Promise<Response>} program
 * @param {Promise<ArrayBuffer>} stdlib
 * @param {Promise<Contents>} contents
 * @returns {Promise<any>}
 */
async function startPyodide(program, stdlib, contents) {
  const [ownFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const [programUrl, stdLibURL] = [PROGRAM, STDLIB].map((name) => new URL(name, RUNTIME).href);
  globalThis.fetch = async (url) => {
    if (String(url) === programUrl) return asWebAssembly(await program);
    return String(url) === stdLibURL ? new Response(await stdlib) : ownFetch(url);
  };
  const failure = new Promise((_, reject) => {
    stdlib.catch(reject);
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = instantiate(response, imports);
      instance.catch(reject);
      return instance;
    };
  });
  const start = async () => {
    const [loader, glue] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(importFile));
    return loader.loadPyodide({
      indexURL: RUNTIME.href,
      stdLibURL,
      createPyodideModule: glue.default,
      // With no packages listed, it has nothing to look for elsewhere.
      lockFileContents: { info: (await contents).pyodide, packages: {} },
      packageBaseUrl: RUNTIME.href,
    });
  };
  return Promise.race([start(), failure]);
}

/**
 * A host may not know its type. Only an untouched response has its compiled code cached.
 * @param {Response} response
 */
function asWebAssembly(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/**
 * @param {boolean} searches see `Worker`, in `oddtrick/browser/worker.py`
 * @param {(progress: Progress) => void} report
 */
export async function startPython(searches, report) {
  /** @type {Promise<Contents>} */
  const contents = fetchFile("contents.json").then((response) => response.json());
  const downloads = Object.fromEntries(
    [PROGRAM, STDLIB, CORE].map((name) => [name, fetchFile(name)]),
  );
  const [, core, pyodide] = await Promise.all([
    watch("python", downloads, contents, report),
    inflated(downloads[CORE]),
    startPyodide(downloads[PROGRAM], inflated(downloads[STDLIB]), contents),
  ]);
  const [extractDir] = pyodide.pyimport("site").getsitepackages();
  pyodide.unpackArchive(core, "zip", { extractDir });
  // Importing makes no garbage, and looking for some would add a third to its time.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const { DeferredModules, Worker } = pyodide.pyimport("oddtrick.browser.worker");
  gc.freeze();
  gc.enable();
  const deferred = DeferredModules(pyodide.toPy((await contents).deferred));
  /** @type {Map<string, Promise<void>>} */
  const loading = new Map();

  /** @param {string} name */
  async function install(name) {
    const download = fetchFile(name);
    const [, bytes] = await Promise.all([
      watch("extras", { [name]: download }, contents, report),
      name === EXTRAS ? inflated(download) : download.then((response) => response.arrayBuffer()),
    ]);
    if (name !== EXTRAS)
      return pyodide.FS.writeFile(`${extractDir}/${name}`, new Uint8Array(bytes));
    pyodide.unpackArchive(bytes, "zip", { extractDir });
    deferred.arrived();
  }

  return {
    worker: Worker(searches),
    /**
     * A file of weights, or with no name: NumPy, the engine, the spreadsheets' libraries and the
     * rest of Python's own.
     */
    load(name = EXTRAS) {
      const done = loading.get(name) ?? install(name);
      loading.set(name, done);
      done.catch(() => loading.delete(name));
      return done;
    },
  };
}
