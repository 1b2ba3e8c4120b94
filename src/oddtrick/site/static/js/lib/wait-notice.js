/** The notice that says why the player is waiting, as for the expert. */

import { whenFree } from "../transport/api.js";
import { later } from "./page-lifetime.js";

/** An answer that comes sooner than this needs no notice. */
const UNNOTICED_MS = 500;

export class WaitNotice {
  /** A page need not have this. */
  #element = document.querySelector("#expert-notice");
  #standing = "";
  /** @type {{text: string} | null} the request that the player is waiting for */
  #awaited = null;

  /** @param {string | null} text what to say while no request is awaited */
  setText(text) {
    this.#standing = text ?? "";
    this.#draw();
  }

  /** The player has moved on, and an answer now would only get in the way. */
  cancel() {
    this.#awaited = null;
    this.#draw();
  }

  /**
   * `whenFree`, with the notice. Returns null if the player moved on, as by asking again.
   * @template T
   * @param {string} doing what to say if it takes a while
   * @param {() => Promise<T>} request
   */
  async during(doing, request) {
    const mine = { text: this.#awaited?.text ?? "" };
    this.#awaited = mine;
    later(UNNOTICED_MS, () => {
      mine.text ||= doing;
      this.#draw();
    });
    const onBusy = (/** @type {string} */ why) => {
      mine.text = why;
      this.#draw();
    };
    try {
      return await whenFree(request, onBusy, () => this.#awaited === mine);
    } finally {
      if (this.#awaited === mine) this.cancel();
    }
  }

  #draw() {
    const text = this.#awaited?.text || this.#standing;
    if (this.#element && this.#element.textContent !== text) this.#element.textContent = text;
  }
}
