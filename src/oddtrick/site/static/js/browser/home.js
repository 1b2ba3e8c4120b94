/**
 * The application in this browser, as the page reaches it. Its workers start at first need, and
 * last as long as the document. One that dies is replaced, and asked again what it had not answered.
 */

import { unlessLeft } from "../lib/page-lifetime.js";
import { CHANGES } from "./database.js";

/**
 * @typedef {object} Progress
 * @property {"python" | "extras"} part the second has the expert, and is fetched when it is needed
 * @property {"downloading" | "starting" | "ready" | "failed" | "unsupported"} stage
 * @property {number} loaded bytes, as they come over the wire
 * @property {number} total
 */
/** @typedef {{method: string, path: string, token?: string, body?: Blob | string, optional?: true}} LocalRequest */
/** @typedef {{status: number, headers: Record<string, string>, body: BodyInit}} Answer */
/**
 * What a worker says.
 * @typedef {{id: number, answer: Answer | "TooSlow"} | {progress: Progress} | {trouble: string}
 *   | {lock: string} | {died: string}} Notice
 */

const MOST_TRIES = 3;
/** Whoever has played this far will want the deal's luck, and perhaps its review. */
const MOVES_BEFORE_SEARCHES = 5;
const REPLIES_SHOWN_MS = 500;
/** A stream looks at its table this often, which also replaces a worker that has died. */
const CHECK_MS = 5000;
const STREAM = /^(tables\/\w+)\/stream(.*)$/;
const UNSUPPORTED = "This browser is too old to run Oddtrick. Update it, or use another.";
const DID_NOT_START = "Oddtrick could not start. Close some other tabs, then try once more.";
const KEPT_STOPPING = "That made Oddtrick stop each time that it was tried. Your games are safe.";
/** The name of the error that `fetch` and `import` give. */
const DOWNLOAD_FAULT = "TypeError";

/** Its events are `progress`, `trouble` and `restart`. */
const news = new EventTarget();
/** @type {Map<Progress["part"], Progress>} */
const latest = new Map();

/** @param {Progress} progress */
function publish(progress) {
  latest.set(progress.part, progress);
  news.dispatchEvent(new CustomEvent("progress", { detail: progress }));
}

/**
 * @param {string} name
 * @param {(detail: any) => void} listener
 * @param {AbortSignal} signal
 */
function on(name, listener, signal) {
  news.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
}

/**
 * Hear how far Python has got, at once and at each change. It is silent until the first request.
 * @param {(progress: Progress) => void} listener
 * @param {AbortSignal} signal
 */
export function watchStartUp(listener, signal) {
  on("progress", listener, signal);
  for (const progress of latest.values()) listener(progress);
}

/**
 * Hear why the expert's move could not be made.
 * @param {(sentence: string) => void} listener
 * @param {AbortSignal} signal
 */
export const watchTrouble = (listener, signal) => on("trouble", listener, signal);

class PythonWorker {
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  #hasExtras = false;
  #lastId = 0;
  /** @type {Map<number, {request: LocalRequest, tries: number, resolve: Function, reject: Function}>} */
  #unanswered = new Map();
  #role;

  /** @param {"tables" | "searches"} role */
  constructor(role) {
    this.#role = role;
  }

  /**
   * Asking twice is safe, as it is across a network: a change names the version that it follows.
   * @param {LocalRequest} request
   * @returns {Promise<Answer | "TooSlow">}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.#unanswered.set(++this.#lastId, { request, tries: 1, resolve, reject });
      this.running().postMessage({ id: this.#lastId, request });
    });
  }

  /** Whether it could begin a search at once. */
  get isFree() {
    return this.#hasExtras && this.#unanswered.size === 0;
  }

  running() {
    if (this.#worker) return this.#worker;
    const address = new URL("./worker.js", import.meta.url);
    const worker = new Worker(address, { type: "module", name: this.#role });
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    worker.onerror = () => this.#lose(worker, DOWNLOAD_FAULT);
    this.#worker = worker;
    this.#report({ part: "python", stage: "downloading", loaded: 0, total: 0 });
    return worker;
  }

  /**
   * @param {Worker} worker
   * @param {Notice} notice
   */
  #hear(worker, notice) {
    if (worker !== this.#worker) return;
    if ("answer" in notice) {
      this.#unanswered.get(notice.id)?.resolve(notice.answer);
      this.#unanswered.delete(notice.id);
    } else if ("progress" in notice) this.#report(notice.progress);
    else if ("died" in notice) this.#lose(worker, notice.died);
    else if ("lock" in notice) navigator.locks.request(notice.lock, () => this.#lose(worker, ""));
    else news.dispatchEvent(new CustomEvent("trouble", { detail: notice.trouble }));
  }

  /** @param {Progress} progress */
  #report(progress) {
    this.#isReady ||= progress.stage === "ready";
    this.#hasExtras ||= progress.part === "extras" && progress.stage === "ready";
    // A card can be played while the second Python starts, and while it downloads ahead of need.
    const isOnShow = ["downloading", "starting"].includes(latest.get("extras")?.stage ?? "");
    const asked = [...this.#unanswered.values()];
    const isAwaited = isOnShow || asked.some(({ request }) => !request.optional);
    if (this.#role === "tables" || (progress.part === "extras" && isAwaited)) publish(progress);
  }

  /**
   * @param {Worker} worker
   * @param {string} cause the name of the error
   */
  #lose(worker, cause) {
    if (worker !== this.#worker) return;
    worker.terminate();
    const hadStarted = this.#isReady;
    [this.#worker, this.#isReady, this.#hasExtras] = [null, false, false];
    if (!hadStarted) {
      const stage = cause === "CompileError" ? "unsupported" : "failed";
      this.#report({ part: "python", stage, loaded: 0, total: 0 });
    }
    for (const [id, asked] of this.#unanswered) {
      if (hadStarted && asked.tries++ < MOST_TRIES) {
        this.running().postMessage({ id, request: asked.request });
        continue;
      }
      this.#unanswered.delete(id);
      if (hadStarted) asked.resolve(refusal(KEPT_STOPPING));
      else if (cause === DOWNLOAD_FAULT) asked.reject(new TypeError("Python did not arrive."));
      else asked.resolve(refusal(cause === "CompileError" ? UNSUPPORTED : DID_NOT_START));
    }
    if (hadStarted) news.dispatchEvent(new Event("restart"));
  }
}

/** @param {string} detail */
const refusal = (detail) => ({ status: 500, headers: {}, body: JSON.stringify({ detail }) });

const [tables, searches] = [new PythonWorker("tables"), new PythonWorker("searches")];
let movesSent = 0;

/** @param {LocalRequest} request */
async function answerTo(request) {
  let answer = await tables.ask(request);
  // A start can hold up the first worker for a moment, so it comes while the replies are on show.
  if (request.path.endsWith("/moves") && ++movesSent === MOVES_BEFORE_SEARCHES)
    setTimeout(() => searches.running(), REPLIES_SHOWN_MS);
  // A long search pauses, so that one whose page has been left gives way to the next page's.
  while (answer === "TooSlow") answer = await unlessLeft(searches.ask(request));
  return new Response(answer.body, answer);
}

/**
 * A search that the page can do without. It starts no worker, and waits for no other search.
 * If it is the first to need its game's weights, they come with no notice.
 * @param {LocalRequest} request
 */
export async function searchIfFree(request) {
  const answer = searches.isFree && (await searches.ask({ ...request, optional: true }));
  return answer && answer !== "TooSlow" ? new Response(answer.body, answer) : Response.error();
}

/**
 * A table's feed as a server would push it. It ends if the table is refused, for the page to ask why.
 * @param {() => Promise<Response>} first
 * @param {(since: number) => Promise<Response>} next
 * @param {AbortSignal} signal
 */
async function streamOf(first, next, signal) {
  const opening = await first();
  if (!opening.ok) return opening;
  const [changes, encoder] = [new BroadcastChannel(CHANGES), new TextEncoder()];
  /** @type {number | undefined} */
  let version;
  // It is stale from the start, as something may have been stored since the first was read.
  let [isStale, wake] = [true, () => {}];
  const look = () => {
    isStale = true;
    wake();
  };
  const timer = setInterval(look, CHECK_MS);
  changes.onmessage = look;
  on("restart", look, signal);
  signal.addEventListener("abort", look);

  /** @param {ReadableStreamDefaultController} stream */
  async function push(stream) {
    for (let response = opening; response.ok && !signal.aborted; ) {
      const text = await response.text();
      const latest = JSON.parse(text).version;
      stream.enqueue(encoder.encode(latest === version ? ": ping\n" : `data: ${text}\n`));
      version = latest;
      if (!isStale) await new Promise((resolve) => (wake = () => resolve(null)));
      isStale = false;
      if (!signal.aborted) response = await next(latest);
    }
  }
  return new Response(
    new ReadableStream({
      async start(stream) {
        await push(stream).catch(() => {});
        clearInterval(timer);
        changes.close();
        stream.close();
      },
    }),
  );
}

/**
 * What `fetch` is to a server. Only a stream heeds `signal`: no answer can be lost on the way, and
 * a first one may rightly take minutes on a weak signal.
 * @param {LocalRequest} request
 * @param {AbortSignal} signal
 */
export function sendToWorkers(request, signal) {
  const [, table, query] = request.path.match(STREAM) ?? [];
  if (!table) return answerTo(request);
  /** @param {string} query */
  const feed = (query) => answerTo({ ...request, path: `${table}/feed${query}` });
  return streamOf(
    () => feed(query),
    (since) => feed(`?since=${since}`),
    signal,
  );
}
