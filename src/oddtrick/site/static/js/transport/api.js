/**
 * The scripts' way to the application: a request (`ask`), a stream (`openStream`) and a download.
 * All three go through `send`, which alone knows whether the application is across a network
 * or, on the static site, in this browser.
 */

import { searchIfFree, sendToWorkers, watchTrouble } from "../browser/home.js";
import { address, isPrerendered } from "../lib/addresses.js";
import { download } from "../lib/export.js";
import { sleep, unlessLeft } from "../lib/page-lifetime.js";

/** @import {SeatCredentials} from "./types.js" */

const TIMEOUT_MS = 8000;
const DOWNLOAD_MS = 60_000;
const RESEND_MS = 1000;
const TOO_MANY = 429;
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

let guest = false;
/** @type {number | null} when a request last went unanswered, while the notice says so */
let unansweredAt = null;

/** @param {boolean} isGuest whether the page is at someone else's table */
export function setGuest(isGuest) {
  guest = isGuest;
}

/** Only someone who may have stopped the server is told to start it. */
function cannotReach() {
  if (isPrerendered()) return "Part of Oddtrick has not been downloaded. Check your connection";
  if (guest || !LOOPBACK.includes(location.hostname))
    return "Oddtrick cannot be reached. Check your connection";
  if (navigator.onLine) return "Oddtrick cannot be reached. If you closed it, start it again";
  return "Oddtrick cannot be reached. Check your connection and that it is running";
}

/** The server said no, or with status 0, nothing at all. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   * @param {number} [waitMs] how long the server asked to be left, if it did
   */
  constructor(status, sentence, waitMs) {
    super(sentence);
    this.status = status;
    this.waitMs = waitMs;
    /** Whether the same request will work after a wait. */
    this.busy = waitMs !== undefined;
  }

  /** Whether trying again later could help. */
  get retryable() {
    return this.status === 0 || this.status === TOO_MANY || this.status >= 500;
  }
}

export const unreachable = () => new ApiError(0, `${cannotReach()}, then try once more.`);

/**
 * @param {Response} response
 * @param {{detail: string}} answer its body
 */
function apiErrorIn({ status, headers }, { detail }) {
  const seconds = headers.get("Retry-After");
  return new ApiError(status, detail, seconds === null ? undefined : Number(seconds) * 1000 || 0);
}

/**
 * The ApiError that `error` is. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/** @param {string} text */
export function showErrorBanner(text) {
  unansweredAt = text === unreachable().message ? Date.now() : null;
  // A page need not have this. `data-retries` on it says that the page keeps asking by itself.
  const notice = document.querySelector("#trouble");
  const retrying = unansweredAt && notice?.hasAttribute("data-retries");
  const shown = retrying ? `${cannotReach()}: this page will carry on by itself.` : text;
  if (notice && notice.textContent !== shown) notice.textContent = shown;
}

/** For how long the notice has said that the server cannot be reached, with no new failure. */
export const unansweredMs = () => (unansweredAt ? Date.now() - unansweredAt : 0);

/**
 * An iPhone 7 has no `AbortSignal.timeout`, and people bring those to a whist drive.
 * @param {number} ms
 */
function abortedAfter(ms) {
  if (AbortSignal.timeout) return AbortSignal.timeout(ms);
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/**
 * Usually a GET, or a POST if there is a body. A `Blob` goes as it is, and all else as JSON.
 * @param {string} path below `/api/`
 * @param {{body?: object, method?: string, token?: string, optional?: boolean, signal: AbortSignal}} request
 */
function send(path, { body, method = body ? "POST" : "GET", token, optional, signal }) {
  const raw = body instanceof Blob;
  const content = raw ? body : body && JSON.stringify(body);
  const local = { method, path, token, body: content };
  if (isPrerendered()) return optional ? searchIfFree(local) : sendToWorkers(local, signal);
  return fetch(address(`/api/${path}`), {
    method,
    body: content,
    headers: {
      "Content-Type": raw ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    signal,
  });
}

/**
 * The answer to one request, which never comes if the page is left. Throws an `ApiError`.
 * @param {string} path below `/api/`
 * @param {object} [body]
 * @param {{token?: string, timeoutMs?: number, method?: string}} [how]
 * @returns {Promise<any>}
 */
export async function ask(path, body, { token, timeoutMs = TIMEOUT_MS, method } = {}) {
  let response;
  let answer;
  try {
    response = await unlessLeft(
      send(path, { body, method, token, signal: abortedAfter(timeoutMs) }),
    );
    answer = await unlessLeft(response.json());
  } catch {
    showErrorBanner(unreachable().message);
    throw unreachable();
  }
  const busy = response.headers.has("Retry-After");
  showErrorBanner(response.status >= 500 && !busy ? answer.detail : "");
  if (!response.ok) throw apiErrorIn(response, answer);
  return answer;
}

/**
 * For an answer that the page can do without. Any failure gives null, and shows nothing.
 * @param {string} path below `/api/`
 * @param {object} body
 * @param {string} token
 * @returns {Promise<any>}
 */
export function askIfFree(path, body, token) {
  const sent = send(path, { body, token, optional: true, signal: abortedAfter(TIMEOUT_MS) });
  return unlessLeft(sent.then((answer) => (answer.ok ? answer.json() : null)).catch(() => null));
}

/**
 * The body of an answer that is not to be read as JSON. Throws an `ApiError`.
 * @param {Promise<Response>} sent
 */
async function accepted(sent) {
  const response = await sent.catch(() => null);
  if (!response?.body) throw unreachable();
  if (response.ok) return { body: response.body, headers: response.headers };
  throw await response.json().then((answer) => apiErrorIn(response, answer), unreachable);
}

/**
 * The lines of a stream, until it ends, breaks or is aborted. Throws an `ApiError` if it never
 * begins. An `EventSource` would not do, as it could send the token only in the address.
 * @param {string} path below `/api/`
 * @param {{token?: string, signal: AbortSignal}} how
 * @returns {AsyncGenerator<string>}
 */
export async function* openStream(path, { token, signal }) {
  watchTrouble(showErrorBanner, signal);
  const { body } = await accepted(send(path, { token, signal }));
  const text = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value } = await text.read().catch(() => ({ value: undefined }));
    if (value === undefined) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (!signal.aborted) yield line;
  }
}

/**
 * Save the file that a route answers with, and give its name. Throws an `ApiError`.
 * @param {string} path below `/api/`
 * @param {string} [token]
 */
export async function downloadFile(path, token) {
  const signal = abortedAfter(DOWNLOAD_MS);
  const { body, headers } = await accepted(send(path, { token, signal }));
  const name = headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
  const content = await new Response(body, { headers }).blob().catch(() => null);
  if (!content) throw unreachable();
  download(name ?? "", content);
  return name;
}

/**
 * Make each `<a download>` that points into the API use `downloadFile`.
 * @param {AbortSignal} signal
 */
export function downloadApiLinks(signal) {
  const api = address("/api/");
  /** @param {Event} click */
  const intercept = (click) => {
    const link = click.target instanceof Element && click.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement && link.pathname.startsWith(api))) return;
    if (click.defaultPrevented) return;
    click.preventDefault();
    unlessLeft(downloadFile(link.pathname.slice(api.length) + link.search)).catch((error) =>
      showErrorBanner(asApiError(error).message),
    );
  };
  addEventListener("click", intercept, { signal });
}

/**
 * Repeat a request until the server answers. It must be one that is safe to send twice.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function untilAnswered(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (asApiError(error).status !== 0) throw error;
      await sleep(RESEND_MS);
    }
  }
}

/**
 * Make a request, and repeat it while the expert is busy. Any number of these may wait at once.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(why: string) => void} onBusy
 * @param {() => boolean} [isWanted] once it is not, the answer is null
 */
export async function whenFree(request, onBusy, isWanted = () => true) {
  while (isWanted()) {
    try {
      const answer = await request();
      return isWanted() ? answer : null;
    } catch (error) {
      if (!asApiError(error).busy) throw error;
      if (isWanted()) onBusy(asApiError(error).message);
      await sleep(RESEND_MS);
    }
  }
  return null;
}

/**
 * @param {SeatCredentials} credentials
 * @param {string} path
 * @param {object} [body]
 */
export function askTable(credentials, path, body) {
  return ask(`tables/${credentials.id}${path && `/${path}`}`, body, { token: credentials.token });
}
