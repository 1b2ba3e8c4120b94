/** Reads a table's pushed feed, and reconnects whenever it breaks. */

import {
  asApiError,
  openStream,
  setGuest,
  showErrorBanner,
  unansweredMs,
  unreachable,
} from "./api.js";

/** @import {ApiError} from "./api.js" */
/** @import {Feed} from "./types.js" */

/** The server pings every ten seconds. */
const SILENCE_MS = 25_000;
const OPENING_MS = 8000;
const CHECK_MS = 1000;
/** After another request has gone unanswered, a new stream shows whether the server is back. */
const RECHECK_MS = 2000;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 5000];

/**
 * How long to wait before asking again. Pages that failed together come back apart.
 * @param {number} failures in a row, from 1
 * @param {ApiError} [error]
 */
export function retryMs(failures, error) {
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS);
  return (error?.waitMs ?? 0) + backOff * (0.5 + Math.random() / 2);
}

/**
 * @typedef {object} Subscriber
 * @property {(feed: Feed) => void} onFeed
 * @property {(error: ApiError) => void} onGone the table or the seat is gone, so it has stopped
 * @property {() => number | null} [since] the last version read; without it, the last one pushed
 * @property {number} [lingerMs] how long to stay open once the tab is hidden
 */

export class Stream {
  #stopped = new AbortController();
  /** @type {AbortController | null} the request that is open */
  #request = null;
  /** @type {number | null} */
  #version = null;
  #failures = 0;
  /** Whether the request that is open has brought a feed. */
  #flowing = false;
  /** By the wall clock, which unlike a timer runs on while a phone sleeps. */
  #giveUpAt = 0;
  #hiddenUntil = 0;
  /** @type {number | undefined} */
  #retry;
  #watchdog = setInterval(() => this.#check(), CHECK_MS);
  /** A browser allows six connections to a server, so hidden tabs give theirs up to one in view. */
  #tabs = new BroadcastChannel("oddtrick.streams");
  #table;
  #subscriber;

  /**
   * @param {{id: string, token?: string, invitation?: string | null}} table with no token, it is
   *   read as an onlooker
   * @param {Subscriber} subscriber
   * @param {AbortSignal} page
   */
  constructor(table, subscriber, page) {
    this.#table = table;
    this.#subscriber = subscriber;
    const { signal } = this.#stopped;
    page.addEventListener("abort", () => this.stop(), { signal });
    document.addEventListener("visibilitychange", () => this.#shownOrHidden(), { signal });
    this.#tabs.addEventListener("message", () => document.hidden && this.#close(), { signal });
    addEventListener("pagehide", () => this.#close(), { signal });
    // A connection seldom outlives a change of network, and does not say so.
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => this.#open(), { signal });
    }
    if (page.aborted) this.stop();
    else this.#open();
  }

  stop() {
    this.#stopped.abort();
    this.#tabs.close();
    clearInterval(this.#watchdog);
    this.#close();
  }

  get #wanted() {
    return !this.#stopped.signal.aborted && (!document.hidden || Date.now() < this.#hiddenUntil);
  }

  #shownOrHidden() {
    this.#hiddenUntil = Date.now() + (this.#subscriber.lingerMs ?? 0);
    if (document.hidden) this.#check();
    else this.#open();
  }

  #check() {
    if (!this.#wanted) this.#close();
    else if (Date.now() > this.#giveUpAt) this.#request?.abort();
    else if (this.#flowing && unansweredMs() > RECHECK_MS) this.#open();
  }

  #close() {
    this.#flowing = false;
    clearTimeout(this.#retry);
    this.#request?.abort();
    this.#request = null;
  }

  async #open() {
    this.#close();
    if (!this.#wanted) return;
    if (!document.hidden) this.#tabs.postMessage("opening");
    const [request, began] = [new AbortController(), Date.now()];
    this.#request = request;
    this.#giveUpAt = began + OPENING_MS;
    const error = await this.#read(request.signal);
    if (this.#request !== request) return;
    this.#close();
    if (error && !error.retryable) {
      this.stop();
      return this.#subscriber.onGone(error);
    }
    if (error) showErrorBanner(error.message);
    this.#failures = error || Date.now() - began < CHECK_MS ? this.#failures + 1 : 0;
    if (!this.#failures) this.#open();
    else this.#retry = setTimeout(() => this.#open(), retryMs(this.#failures, error));
  }

  /**
   * Read one stream to its end. Returns an error only if it never began.
   * @param {AbortSignal} signal
   * @returns {Promise<ApiError | undefined>}
   */
  async #read(signal) {
    const { id, token, invitation } = this.#table;
    const since = this.#subscriber.since ? this.#subscriber.since() : this.#version;
    const query = new URLSearchParams();
    if (since !== null) query.set("since", String(since));
    if (invitation && !token) query.set("invitation", invitation);
    const path = `tables/${id}/${token ? "stream" : "watch"}${String(query) && `?${query}`}`;
    try {
      for await (const line of openStream(path, { token, signal })) {
        this.#giveUpAt = Date.now() + SILENCE_MS;
        if (!line.startsWith("data:")) continue;
        this.#flowing = true;
        this.#deliver(line.slice("data:".length));
      }
    } catch (error) {
      return asApiError(error);
    }
    return this.#flowing ? undefined : unreachable();
  }

  /** @param {string} data */
  #deliver(data) {
    showErrorBanner("");
    try {
      /** @type {Feed} */
      const feed = JSON.parse(data);
      this.#version = feed.version;
      const { company: participants } = feed;
      setGuest(
        Boolean(participants?.seats.every(({ seat, host }) => !host || seat !== participants.seat)),
      );
      this.#subscriber.onFeed(feed);
    } catch (fault) {
      reportError(fault); // one that cannot be shown must not stop the rest
    }
  }
}
