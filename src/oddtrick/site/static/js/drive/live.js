/** One view of a drive, kept up to date by asking again and again whether it has changed. */

import { find } from "../lib/dom.js";
import { asApiError, ask, showTrouble } from "../transport/api.js";

/** @import {Heading} from "./types.js" */

/** There are few desks and displays, but there may be 400 phones. */
export const LAPTOP_MS = 1000;
export const PHONE_MS = 4000;

export const driveId = () => find("[data-drive]").dataset.drive ?? "";

/** @template {Heading} View */
export class LiveDrive {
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
  #stopped = false;

  /**
   * @param {string} path below the drive's own, such as "/tables/3"
   * @param {(view: View) => void} draw
   * @param {{token?: string, everyMs?: number, onRefused?: () => void}} [how] `onRefused` takes
   *   the place of the notice, if asking again cannot help
   */
  constructor(path, draw, { token, everyMs = LAPTOP_MS, onRefused } = {}) {
    this.#path = path;
    this.#draw = draw;
    this.token = token;
    this.#everyMs = everyMs;
    this.#onRefused = onRefused;
    document.addEventListener("visibilitychange", () => this.#look());
    this.#look();
  }

  /** What the hand's timer shows now, or null if there is none. */
  get secondsLeft() {
    const timer = this.view?.timer;
    if (!timer) return null;
    return Math.max(0, timer.left - (timer.running ? (Date.now() - this.#arrivedAt) / 1000 : 0));
  }

  /**
   * Make a change, and draw the view that answers it. Throws a `ApiError`.
   * @param {string} path
   * @param {object} body
   * @param {string} [method]
   * @returns {Promise<View>}
   */
  async send(path, body, method) {
    const view = await ask(`drives/${driveId()}${path}`, body, { token: this.token, method });
    if (!this.view || view.version > this.view.version) this.#take(view);
    return view;
  }

  /**
   * @param {string} path
   * @returns {Promise<any>}
   */
  read(path) {
    return ask(`drives/${driveId()}${path}`, undefined, { token: this.token });
  }

  /** Without waiting for the next time. */
  refresh() {
    return this.#look();
  }

  stop() {
    this.#stopped = true;
  }

  async #look() {
    clearTimeout(this.#timeout);
    if (this.#stopped || (document.hidden && this.view)) return;
    const [answers, token] = [this.#answers, this.token];
    try {
      const view = await this.read(this.#path + (this.view ? `?since=${this.view.version}` : ""));
      // An overtaken answer may be stale. Any other is right, even after a backup is put back.
      const fresh = answers === this.#answers || view.version > (this.view?.version ?? 0);
      if (view.id && fresh && !this.#stopped) this.#take(view);
    } catch (error) {
      const { passing, message } = asApiError(error);
      if (passing || !this.#onRefused) showTrouble(message);
      else if (!this.#stopped && token === this.token) this.#onRefused();
    }
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(() => this.#look(), this.#everyMs);
  }

  /** @param {View} view */
  #take(view) {
    this.view = view;
    this.#arrivedAt = Date.now();
    this.#answers += 1;
    this.#draw(view);
  }
}
