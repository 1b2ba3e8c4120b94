/**
 * Reads a table's pushed feed, and keeps coming back for more.
 *
 * It uses `fetch`, because an `EventSource` could send the token only in the address.
 */

import { keyInAddress } from "../table/lobby/invitation-key.js";
import { apiErrorIn, setGuest, showTrouble, unansweredMs, unreachable } from "./api.js";

/** @import {ApiError} from "./api.js" */
/** @import {Feed} from "../table/types.js" */

/** The server pings every ten seconds. */
const SILENCE_MS = 25_000;
const OPENING_MS = 8000;
const LOOK_MS = 1000;
/** After another request has gone unanswered, a new stream shows whether the server is back. */
const RECHECK_MS = 2000;
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 5000];

/** A browser allows six connections to a server, so hidden tabs give theirs up to one in view. */
const tabs = new BroadcastChannel("oddtrick.streams");

/**
 * How long to wait before asking again. Pages that failed together come back apart.
 * @param {number} failures in a row, from 1
 * @param {ApiError} [refusal]
 */
export function retryMs(failures, refusal) {
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS);
  return (refusal?.waitMs ?? 0) + backOff * (0.5 + Math.random() / 2);
}

/**
 * @typedef {object} Reader
 * @property {(feed: Feed) => void} onFeed
 * @property {(refusal: ApiError) => void} onGone the table or the seat is gone, so it has stopped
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
  #watchdog = setInterval(() => this.#look(), LOOK_MS);
  #table;
  #reader;

  /**
   * @param {{id: string, token?: string}} table with no token, it is read as an onlooker
   * @param {Reader} reader
   */
  constructor(table, reader) {
    this.#table = table;
    this.#reader = reader;
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => this.#shownOrHidden(), { signal });
    tabs.addEventListener("message", () => document.hidden && this.#close(), { signal });
    addEventListener("pagehide", () => this.#close(), { signal });
    // A connection seldom outlives a change of network, and does not say so.
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => this.#open(), { signal });
    }
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#watchdog);
    this.#close();
  }

  get #wanted() {
    return !this.#stopped.signal.aborted && (!document.hidden || Date.now() < this.#hiddenUntil);
  }

  #shownOrHidden() {
    this.#hiddenUntil = Date.now() + (this.#reader.lingerMs ?? 0);
    if (document.hidden) this.#look();
    else this.#open();
  }

  #look() {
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
    if (!document.hidden) tabs.postMessage("opening");
    const [request, began] = [new AbortController(), Date.now()];
    this.#request = request;
    this.#giveUpAt = began + OPENING_MS;
    const refusal = await this.#read(request.signal);
    if (this.#request !== request) return;
    this.#close();
    if (refusal && !refusal.passing) {
      this.stop();
      return this.#reader.onGone(refusal);
    }
    if (refusal) showTrouble(refusal.message);
    this.#failures = refusal || Date.now() - began < LOOK_MS ? this.#failures + 1 : 0;
    if (!this.#failures) this.#open();
    else this.#retry = setTimeout(() => this.#open(), retryMs(this.#failures, refusal));
  }

  /**
   * Read one stream to its end. Returns a refusal only if it never began.
   * @param {AbortSignal} signal
   * @returns {Promise<ApiError | undefined>}
   */
  async #read(signal) {
    const { id, token } = this.#table;
    const since = this.#reader.since ? this.#reader.since() : this.#version;
    const [query, key] = [new URLSearchParams(), keyInAddress()];
    if (since !== null) query.set("since", String(since));
    if (key && !token) query.set("invitation", key);
    const path = `${token ? "stream" : "watch"}${String(query) && `?${query}`}`;
    const response = await fetch(`/api/tables/${id}/${path}`, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      cache: "no-store",
      signal,
    }).catch(() => null);
    if (!response?.body) return unreachable();
    if (!response.ok) return response.json().then((no) => apiErrorIn(response, no), unreachable);

    const text = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (;;) {
      const { value } = await text.read().catch(() => ({ value: undefined }));
      if (value === undefined || signal.aborted) return this.#flowing ? undefined : unreachable();
      this.#giveUpAt = Date.now() + SILENCE_MS;
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        if (!line.startsWith("data:") || signal.aborted) continue;
        this.#flowing = true;
        this.#deliver(line.slice("data:".length));
      }
    }
  }

  /** @param {string} data */
  #deliver(data) {
    showTrouble("");
    try {
      /** @type {Feed} */
      const feed = JSON.parse(data);
      this.#version = feed.version;
      const { company } = feed;
      setGuest(Boolean(company?.seats.every(({ seat, host }) => !host || seat !== company.seat)));
      this.#reader.onFeed(feed);
    } catch (fault) {
      reportError(fault); // one that cannot be shown must not stop the rest
    }
  }
}
