/** Changes that are safe to send again: the server carries out each `request_id` once. */

import { load, save } from "../lib/storage.js";
import { asApiError, ask } from "../transport/api.js";

/**
 * @typedef {{path: string, body: Record<string, unknown>}} Unanswered
 *
 * @typedef {object} Lasting marks a change, such as an arrival, that must never be done twice
 * @property {(answer: any) => boolean} [wasUndone] if so, the same press means it afresh
 */

export const NO_ANSWER = "No answer came, so that may not have been done. It is safe to try again.";

const [LATEST, LASTING] = ["drive-request", "drive-lasting-requests"];
const CONFLICT = 409;

/**
 * `crypto.randomUUID` needs HTTPS, which a hall's Wi-Fi does not have.
 * @param {object} body
 */
export function withRequestId(body) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return { ...body, request_id: bytes.map((n) => n.toString(16).padStart(2, "0")).join("") };
}

/**
 * What a press means, in whichever hand. `version` counts: once the page has moved on, Undo names
 * another change.
 * @param {Unanswered} request
 */
const meaning = ({ path, body }) =>
  JSON.stringify([path, { ...body, hand: undefined, request_id: undefined }]);

/**
 * Remembers the presses that had no answer, through a reload too, and sends the very same request
 * when one is repeated. Most are forgotten at the next change, since Pause, Go on, Pause means
 * both pauses. A lasting one is remembered until it is answered.
 */
export class Resender {
  #latest = /** @type {Unanswered | null} */ (load(LATEST, "sessionStorage"));
  /** @type {Unanswered[]} */
  #lasting = [load(LASTING, "sessionStorage")?.requests].flat().filter((one) => one?.body);

  /**
   * @template T
   * @param {string} path
   * @param {Record<string, unknown>} body
   * @param {(body: object) => Promise<T>} send
   * @param {Lasting} [lasting]
   */
  async send(path, body, send, lasting) {
    const earlier = this.unanswered(path, body);
    const isSameHand = earlier?.body.hand === body.hand;
    if (earlier && (isSameHand || lasting)) {
      try {
        const answer = await this.#deliver(earlier, send, lasting);
        if (!lasting?.wasUndone?.(answer)) return answer;
      } catch (error) {
        // Refused as out of date, so it never arrived in its own hand.
        if (isSameHand || asApiError(error).status !== CONFLICT) throw error;
      }
    }
    return this.#deliver({ path, body: withRequestId(body) }, send, lasting);
  }

  /**
   * @param {string} path
   * @param {Record<string, unknown>} body
   * @param {{token?: string, lasting?: Lasting}} [how]
   * @returns {Promise<any>}
   */
  post(path, body, { token, lasting } = {}) {
    return this.send(path, body, (whole) => ask(path, whole, { token }), lasting);
  }

  /**
   * @param {string} path
   * @param {Record<string, unknown>} body
   */
  unanswered(path, body) {
    const sought = meaning({ path, body });
    return [this.#latest, ...this.#lasting].find((one) => one && meaning(one) === sought);
  }

  /** A change has been made by some other way. */
  forgetLatest() {
    this.#latest = null;
    this.#store();
  }

  /**
   * @template T
   * @param {Unanswered} request
   * @param {(body: object) => Promise<T>} send
   * @param {Lasting} [lasting]
   */
  async #deliver(request, send, lasting) {
    this.#forget(request);
    this.#latest = request;
    if (lasting) this.#lasting.push(request);
    this.#store();
    try {
      const answer = await send(request.body);
      this.#forget(request);
      return answer;
    } catch (error) {
      if (!asApiError(error).retryable) this.#forget(request);
      throw error;
    }
  }

  /** @param {Unanswered} request */
  #forget(request) {
    if (this.#latest === request) this.#latest = null;
    this.#lasting = this.#lasting.filter(({ body }) => body.request_id !== request.body.request_id);
    this.#store();
  }

  #store() {
    save(LATEST, this.#latest, "sessionStorage");
    save(LASTING, this.#lasting.length ? { requests: this.#lasting } : null, "sessionStorage");
  }
}
