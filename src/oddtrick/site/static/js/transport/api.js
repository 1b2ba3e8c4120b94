/** Requests to the server, and the notice shown while it cannot be reached. */

/** @import {SeatCredentials} from "../table/types.js" */

const PATIENCE_MS = 8000;
const RESEND_MS = 1000;

/** A page need not have this. `data-retries` on it says that the page keeps asking by itself. */
const notice = document.querySelector("#trouble");

const TOO_MANY = 429;
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

let guest = false;
/** @type {number | null} when a request last went unanswered, while the notice says so */
let unansweredAt = null;

/** @param {boolean} isGuest whether the page is at someone else's table */
export function setGuest(isGuest) {
  guest = isGuest;
}

/** Only someone who may have stopped the server is told to start it. */
function cannotReach() {
  if (guest || !LOOPBACK) return "Oddtrick cannot be reached. Check your connection";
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
  get passing() {
    return this.status === 0 || this.status === TOO_MANY || this.status >= 500;
  }
}

export const unreachable = () => new ApiError(0, `${cannotReach()}, then try once more.`);

/**
 * @param {Response} response
 * @param {{detail: string}} answer its body
 */
export function apiErrorIn({ status, headers }, { detail }) {
  const seconds = headers.get("Retry-After");
  return new ApiError(status, detail, seconds === null ? undefined : Number(seconds) * 1000 || 0);
}

/**
 * The refusal that `error` is. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/** @param {string} text */
export function showTrouble(text) {
  unansweredAt = text === unreachable().message ? Date.now() : null;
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
 * @param {string} path
 * @param {object} [body]
 * @param {{token?: string, patienceMs?: number, method?: string}} [how]
 * @returns {Promise<any>}
 */
export async function ask(path, body, { token, patienceMs = PATIENCE_MS, method } = {}) {
  const raw = body instanceof Blob;
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      body: raw ? body : body && JSON.stringify(body),
      headers: {
        "Content-Type": raw ? "application/octet-stream" : "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: abortedAfter(patienceMs),
    });
    answer = await response.json();
  } catch {
    showTrouble(unreachable().message);
    throw unreachable();
  }
  const busy = response.headers.has("Retry-After");
  showTrouble(response.status >= 500 && !busy ? answer.detail : "");
  if (!response.ok) throw apiErrorIn(response, answer);
  return answer;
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
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

/**
 * @param {SeatCredentials} ticket
 * @param {string} path
 * @param {object} [body]
 */
export function askTable(ticket, path, body) {
  return ask(`tables/${ticket.id}${path && `/${path}`}`, body, { token: ticket.token });
}
