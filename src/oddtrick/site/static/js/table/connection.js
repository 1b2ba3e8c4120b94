/** Keeps the page in step with its table: finds one, reads its feed, and sends it moves. */

import { asApiError, ask, askTable, showTrouble } from "../transport/api.js";
import { retryMs, Stream } from "../transport/stream.js";
import { keepTicket, keptSide, keptTicket, ownTicket } from "./credentials.js";
import { keptLevels } from "./levels.js";
import { keyInAddress } from "./lobby/invitation-key.js";
import { giveUp } from "./lost-table.js";

/** @import {ApiError} from "../transport/api.js" */
/** @import {Feed, Side, SeatCredentials} from "./types.js" */

/** If what followed an action has not been pushed by then, it is asked for. */
const PUSH_MS = 500;
/** A hidden tab's title can still say whose turn it is. A phone shows no titles, and sleeps. */
const LINGER_MS = matchMedia("(hover: hover)").matches ? 5 * 60_000 : 0;

export class Connection {
  /** @type {SeatCredentials | null} an onlooker's has an empty token */
  ticket = keptTicket();
  /** Why the page is away from the player's own game, if it is. */
  side = keptSide();
  /** @type {string | null} the shared table at which the player has just lost their seat */
  unseatedAt = null;
  /** @type {number | null} the last version read; null before catching up */
  #version = null;
  /** @type {Promise<unknown>} requests go one at a time */
  #queue = Promise.resolve();
  /** @type {Stream | null} */
  #stream = null;
  #onPush = () => {};
  #note = "";
  #failures = 0;
  /** @type {number | undefined} */
  #retry;
  #onFeed;

  /** @param {(feed: Feed, catchingUp: boolean, note: string) => void} onFeed */
  constructor(onFeed) {
    this.#onFeed = onFeed;
  }

  /** @param {string} [note] something to tell the player on arriving */
  start(note = "") {
    this.#note = note;
    return this.refresh();
  }

  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /**
   * Sit down at a new table. A refusal leaves the present one as it is.
   * @param {object} request the body for `POST /api/tables`
   * @param {Side | null} side
   */
  open(request, side) {
    return this.#inTurn(async () => this.#sitAt(await ask("tables", request), side));
  }

  /**
   * Go back to a table: without arguments, to the player's own game.
   * @param {SeatCredentials | null} [ticket]
   * @param {Side | null} [side]
   */
  returnTo(ticket = ownTicket(), side = null) {
    return this.#inTurn(() => this.#sitAt(ticket, side));
  }

  /**
   * Act at the table, and read what followed. Returns the refusal, if there was one.
   * @param {string} action
   * @param {object} body
   */
  send(action, body) {
    return this.#inTurn(async () => {
      if (!this.ticket?.token) return null;
      try {
        const { version } = await askTable(this.ticket, action, body);
        if (!(await this.#pushed(version))) await this.#read();
        return null;
      } catch (error) {
        const refusal = asApiError(error);
        if (refusal.status !== 0) await this.#read();
        return refusal;
      }
    });
  }

  /**
   * Whether the stream brings this version soon.
   * @param {number} version
   * @returns {Promise<boolean>}
   */
  #pushed(version) {
    return new Promise((resolve) => {
      setTimeout(() => resolve(false), PUSH_MS);
      this.#onPush = () => (this.#version ?? 0) >= version && resolve(true);
      this.#onPush();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {SeatCredentials | null} ticket
   * @param {Side | null} side
   */
  #sitAt(ticket, side) {
    this.#stream?.stop();
    this.#stream = this.#version = null;
    this.ticket = ticket;
    this.side = side;
    return this.#read();
  }

  /** @returns {Promise<void>} */
  async #read() {
    clearTimeout(this.#retry);
    try {
      this.ticket ??= /** @type {SeatCredentials} */ (
        await ask("tables", { levels: keptLevels() })
      );
      const [ticket, since] = [this.ticket, this.#version];
      if (ticket.token) {
        /** @type {Feed} */
        const feed = await askTable(ticket, since === null ? "feed" : `feed?since=${since}`);
        // Unlike a push, this answer is from the database, so that was put back from an older copy.
        if (feed.version < (since ?? 0)) return this.#sitAt(ticket, this.side);
        this.#take(ticket, feed);
      }
      this.#failures = 0;
      this.#stream ??= this.#follow(ticket);
    } catch (error) {
      const refusal = asApiError(error);
      if (!refusal.passing && this.ticket) return this.#leave(this.ticket, refusal);
      showTrouble(refusal.message);
      this.#retry = setTimeout(() => this.refresh(), retryMs(++this.#failures, refusal));
    }
  }

  /** @param {SeatCredentials} ticket */
  #follow(ticket) {
    return new Stream(
      { ...ticket, invitation: keyInAddress() },
      {
        since: () => this.#version,
        lingerMs: this.side?.purpose === "shared" ? LINGER_MS : 0,
        onGone: (refusal) =>
          this.#inTurn(async () => this.ticket === ticket && this.#leave(ticket, refusal)),
        onFeed: (feed) => {
          if (feed.version >= (this.#version ?? 0)) this.#take(ticket, feed);
          // Either this server is behind, or the database is. An onlooker cannot ask which.
          else if (ticket.token) this.refresh();
          else this.returnTo(ticket, this.side);
        },
      },
    );
  }

  /**
   * Pushes and answers overlap, so each frame is taken from whichever brings it first.
   * @param {SeatCredentials} ticket
   * @param {Feed} feed
   */
  #take(ticket, feed) {
    const [read, note] = [this.#version, this.#note];
    if (read === null) {
      if (feed.company) this.side = { purpose: ticket.token ? "shared" : "watch" };
      if (feed.drive) this.side = { purpose: "drive" };
      keepTicket(ticket, feed.game, this.side);
    } else if (feed.version < read) return;
    this.#version = feed.version;
    this.#note = "";
    const frames = feed.frames.filter(({ version }) => version > (read ?? 0));
    this.#onFeed({ ...feed, frames }, read === null, note);
    this.#onPush();
  }

  /**
   * @param {SeatCredentials} ticket
   * @param {ApiError} refusal
   */
  #leave(ticket, refusal) {
    const { next, note, unseated } = giveUp(ticket, this.side, refusal);
    if (unseated) this.unseatedAt = ticket.id;
    this.#note ||= note;
    return this.#sitAt(next, null);
  }
}
