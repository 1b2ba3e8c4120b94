/** The pauses between frames. The server never waits; all the timing is here. */

import { later } from "../../lib/page-lifetime.js";
import { paced } from "./motion.js";

/** The second half of a double click is not a tap to carry on. */
const DEAF_MS = 250;
const SETTLING_MS = 700;

export class Pacer {
  /** @type {(() => void) | null} */
  #resume = null;
  #since = 0;
  #tappedAt = -SETTLING_MS;
  #onWaiting;

  /** @param {(waiting: boolean) => void} onWaiting told when only a tap will carry on */
  constructor(onWaiting) {
    this.#onWaiting = onWaiting;
  }

  /**
   * Wait for a time at the player's speed, or with no time given, for a tap.
   * @param {number} [ms]
   * @param {number} [spentMs] how much of it has passed already
   * @returns {Promise<void>}
   */
  wait(ms, spentMs = 0) {
    return new Promise((resolve) => {
      const timer =
        ms === undefined ? undefined : later(Math.max(0, paced(ms) - spentMs), () => this.skip());
      this.#since = performance.now();
      this.#onWaiting(ms === undefined);
      this.#resume = () => {
        clearTimeout(timer);
        this.#resume = null;
        this.#onWaiting(false);
        resolve();
      };
    });
  }

  skip() {
    this.#resume?.();
  }

  /** A tap on the table cuts any pause short. */
  tap() {
    if (!this.#resume || performance.now() - this.#since < DEAF_MS) return;
    this.#tappedAt = performance.now();
    this.skip();
  }

  /** Whether a press now is more likely to be one hurrying tap too many than a choice of card. */
  get justTapped() {
    return performance.now() - this.#tappedAt < SETTLING_MS;
  }
}
