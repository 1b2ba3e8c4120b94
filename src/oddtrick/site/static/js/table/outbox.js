/**
 * Gets each action to the table exactly once, in order, though requests or answers are lost.
 *
 * The server takes an action only at the version that it names, so sending it twice is safe. What
 * it cannot say is whether an action that it finds stale has already landed. The feed tells that.
 */

import { asApiError, unreachable, untilAnswered } from "../transport/api.js";

/** @import {Connection} from "./connection.js" */
/** @import {ApiError} from "../transport/api.js" */
/** @import {Feed} from "../transport/types.js" */

export const STALE = 409;

export class Outbox {
  /** Whether an action has gone unanswered, and is being sent again. */
  resending = false;
  /** The versions last read: of any event, of the player's own act, of a deal, and of any play. */
  #last = { event: 0, mine: 0, deal: 0, play: 0 };
  /** It rises when the page sits down afresh, and what was meant for before is dropped. */
  #sitting = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {Feed} feed
   * @param {boolean} catchingUp
   */
  read(feed, catchingUp) {
    if (catchingUp) {
      this.#sitting++;
      this.#last = { event: 0, mine: 0, deal: 0, play: 0 };
    }
    this.#last.event = feed.version;
    for (const { version, kind, mine } of feed.frames) {
      if (mine) this.#last.mine = version;
      if (kind === "deal") this.#last.deal = version;
      if (kind === "move" || kind === "take_back") this.#last.play = version;
    }
  }

  /**
   * For an action that does no more the second time. Returns the error, if there was one.
   * @param {string} action
   * @param {object} body
   */
  send(action, body) {
    return this.#enqueue(() => this.#connection.send(action, body));
  }

  /**
   * For an answer to a request, or its withdrawal. The server refuses a second.
   * @param {string} action
   * @param {object} body
   */
  async reply(action, body) {
    const version = this.#last.event;
    const error = await this.send(action, body);
    return this.#last.mine > version ? null : error;
  }

  /**
   * For an action chosen at one version. If only hints or changes of seat came first, it stands.
   * @param {number} chosenAt
   * @param {string} action
   * @param {object | undefined} body
   * @param {boolean} overruling whether it stands after the others' moves too
   */
  sendAt(chosenAt, action, body, overruling) {
    let version = chosenAt;
    return this.#enqueue(async () => {
      const sitting = this.#sitting;
      for (;;) {
        const error = await this.#connection.send(action, { ...body, version });
        const { event, mine, deal, play } = this.#last;
        const overtaken = Math.max(mine, deal, overruling ? 0 : play) > chosenAt;
        if (error?.status !== STALE || overtaken || sitting !== this.#sitting) return error;
        if (event <= version) return unreachable(); // the feed that would tell was lost as well
        version = event;
      }
    });
  }

  /**
   * @param {() => Promise<ApiError | null>} attempt
   * @returns {Promise<ApiError | null>}
   */
  #enqueue(attempt) {
    const [sitting, { credentials }] = [this.#sitting, this.#connection];
    const once = async () => {
      const here = sitting === this.#sitting && credentials === this.#connection.credentials;
      const error = here ? await attempt() : null;
      this.resending = error?.status === 0;
      if (error) throw error;
      return null;
    };
    const done = this.#queue.then(() => untilAnswered(once).catch(asApiError));
    this.#queue = done.catch(() => {});
    return done;
  }
}
