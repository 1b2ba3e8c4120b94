/** The drive that the address names, and a view of it that is kept up to date by polling. */

import { currentPath } from "../lib/addresses.js";
import { later } from "../lib/page-lifetime.js";
import { asApiError, ask, showErrorBanner } from "../transport/api.js";

/** @import {DriveScoreCards} from "../transport/types.js" */

/** @typedef {Omit<DriveScoreCards, "schedule" | "cards">} DriveHeading what every view has */

/** There are few desks and displays, but there may be 400 phones. */
export const LAPTOP_POLL_MS = 1000;
export const PHONE_POLL_MS = 4000;

/** A drive's pages are all below `/d/ID`. Their scripts learn the id only here. */
export const driveId = () => currentPath().split("/")[2];

/** @template {DriveHeading} View */
export class DrivePoller {
  /** @type {View | null} */
  view = null;
  #path;
  #draw;
  token;
  #everyMs;
  #onRefused;
  #arrivedAt = 0;
  #answers = 0;
  #timeout = 0;
  #stopped = new AbortController();
  #drive = `drives/${driveId()}`;

  /**
   * @param {string} path below the drive's own, such as "/tables/3"
   * @param {(view: View) => void} draw
   * @param {AbortSignal} signal
   * @param {{token?: string, everyMs?: number, onRefused?: () => void}} [how] `onRefused` takes
   *   the place of the notice, if asking again cannot help
   */
  constructor(path, draw, signal, { token, everyMs = LAPTOP_POLL_MS, onRefused } = {}) {
    this.#path = path;
    this.#draw = draw;
    this.token = token;
    this.#everyMs = everyMs;
    this.#onRefused = onRefused;
    const untilStopped = { signal: this.#stopped.signal };
    signal.addEventListener("abort", () => this.stop(), untilStopped);
    document.addEventListener("visibilitychange", () => this.refresh(), untilStopped);
    this.refresh();
  }

  /** What the hand's timer shows now, or null if there is none. */
  get secondsLeft() {
    const timer = this.view?.timer;
    if (!timer) return null;
    return Math.max(0, timer.left - (timer.running ? (Date.now() - this.#arrivedAt) / 1000 : 0));
  }

  /**
   * Make a change, and draw the view that answers it. Throws an `ApiError`.
   * @param {string} path
   * @param {object} body
   * @param {string} [method]
   * @returns {Promise<View>}
   */
  async send(path, body, method) {
    const view = await ask(this.#drive + path, body, { token: this.token, method });
    if (!this.view || view.version > this.view.version) this.#take(view);
    return view;
  }

  /**
   * @param {string} path
   * @returns {Promise<any>}
   */
  read(path) {
    return ask(this.#drive + path, undefined, { token: this.token });
  }

  stop() {
    this.#stopped.abort();
  }

  /** Poll now, without waiting for the next time. */
  async refresh() {
    const { signal } = this.#stopped;
    clearTimeout(this.#timeout);
    if (signal.aborted || (document.hidden && this.view)) return;
    const [answers, token] = [this.#answers, this.token];
    try {
      const view = await this.read(this.#path + (this.view ? `?since=${this.view.version}` : ""));
      // An overtaken answer may be stale. Any other is right, even after a backup is put back.
      const fresh = answers === this.#answers || view.version > (this.view?.version ?? 0);
      if (view.id && fresh) this.#take(view);
    } catch (error) {
      const { retryable, message } = asApiError(error);
      if (signal.aborted) return;
      if (retryable || !this.#onRefused) showErrorBanner(message);
      else if (token === this.token) this.#onRefused();
    }
    clearTimeout(this.#timeout);
    this.#timeout = later(this.#everyMs, () => this.refresh());
  }

  /** @param {View} view */
  #take(view) {
    if (this.#stopped.signal.aborted) return;
    this.view = view;
    this.#arrivedAt = Date.now();
    this.#answers += 1;
    this.#draw(view);
  }
}
