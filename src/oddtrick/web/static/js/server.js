/** Requests to the server, and the notice shown while it cannot be reached. */

/** @import {Ticket} from "./types.js" */

const PATIENCE_MS = 8000;

/** A page need not have this. `data-retries` on it says that the page keeps asking by itself. */
const notice = document.querySelector("#trouble");

const TOO_MANY = 429;
const OWN_COMPUTER = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
const REMEDY = OWN_COMPUTER ? "If you closed it, start it again" : "Check your connection";
const UNREACHABLE = `Oddtrick cannot be reached. ${REMEDY}${
  notice?.hasAttribute("data-retries")
    ? ": this page will carry on by itself."
    : " and try once more."
}`;

/** The server said no, or with status 0, nothing at all. */
export class Refusal extends Error {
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

export const unreachable = () => new Refusal(0, UNREACHABLE);

/**
 * @param {Response} response
 * @param {{detail: string}} answer its body
 */
export function refusalIn({ status, headers }, { detail }) {
  const seconds = headers.get("Retry-After");
  return new Refusal(status, detail, seconds === null ? undefined : Number(seconds) * 1000 || 0);
}

/**
 * The refusal that `error` is. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {string} text */
export function showTrouble(text) {
  if (notice && notice.textContent !== text) notice.textContent = text;
}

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
    showTrouble(UNREACHABLE);
    throw unreachable();
  }
  const busy = response.headers.has("Retry-After");
  showTrouble(response.status >= 500 && !busy ? answer.detail : "");
  if (!response.ok) throw refusalIn(response, answer);
  return answer;
}

/**
 * @param {Ticket} ticket
 * @param {string} path
 * @param {object} [body]
 */
export function askTable(ticket, path, body) {
  return ask(`tables/${ticket.id}${path && `/${path}`}`, body, { token: ticket.token });
}
