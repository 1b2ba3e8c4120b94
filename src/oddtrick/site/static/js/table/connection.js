/** Keeps the page in step with its table: finds one, reads its feed, and sends it moves. */

import { later } from "../lib/page-lifetime.js";
import { asApiError, ask, askTable, showErrorBanner } from "../transport/api.js";
import { retryMs, Stream } from "../transport/stream.js";
import {
  forgetSharedCredentials,
  invitationKey,
  keepCredentials,
  keptCredentials,
  keptSideTable,
  ownCredentials,
} from "./credentials.js";
import { unfinishedGame, unlistGame } from "./unfinished.js";

/** @import {ApiError} from "../transport/api.js" */
/** @import {SideTable} from "./credentials.js" */
/** @import {Feed, Levels, SeatCredentials} from "../transport/types.js" */

const NOT_MY_SEAT = 403;
/** If what followed an action has not been pushed by then, it is asked for. */
const PUSH_MS = 500;
/** A hidden tab's title can still say whose turn it is. A phone shows no titles, and sleeps. */
const lingerMs = () => (matchMedia("(hover: hover)").matches ? 5 * 60_000 : 0);

export class Connection {
  /** @type {SeatCredentials | null} an onlooker's has an empty token */
  credentials = keptCredentials();
  /** Why the page is away from the player's own game, if it is. */
  side = keptSideTable();
  /** @type {string | null} the shared table at which the player has just lost their seat */
  unseatedAt = null;
  /** @type {number | null} the last version read; null before catching up */
  #version = null;
  /** @type {Promise<unknown>} requests go one at a time */
  #queue = Promise.resolve();
  /** @type {Stream | null} */
  #stream = null;
  #onPush = () => {};
  /** @type {(() => Promise<void>) | null} */
  #beforeFirstFeed = null;
  #note = "";
  #failures = 0;
  /** @type {number | undefined} */
  #retry;
  #onFeed;
  #levels;
  #signal;

  /**
   * @param {(feed: Feed, catchingUp: boolean, note: string) => void} onFeed
   * @param {() => Levels} levels for a table that has to be made
   * @param {AbortSignal} signal
   */
  constructor(onFeed, levels, signal) {
    this.#levels = levels;
    this.#signal = signal;
    this.#onFeed = onFeed;
  }

  /** @param {string} [note] something to tell the player on arriving */
  start(note = "") {
    this.#note = note;
    return this.refresh();
  }

  /** @param {() => Promise<void>} wait called when the first feed has come, which is shown after it */
  holdFirstFeed(wait) {
    this.#beforeFirstFeed = wait;
  }

  refresh() {
    return this.#enqueue(() => this.#read());
  }

  /**
   * Sit down at a new table. An error leaves the present one as it is.
   * @param {object} request the body for `POST /api/tables`
   * @param {SideTable | null} side
   */
  open(request, side) {
    return this.#enqueue(async () => this.#sitAt(await ask("tables", request), side));
  }

  /**
   * Go back to a table: without arguments, to the player's own game.
   * @param {SeatCredentials | null} [credentials]
   * @param {SideTable | null} [side]
   */
  returnTo(credentials = ownCredentials(), side = null) {
    return this.#enqueue(() => this.#sitAt(credentials, side));
  }

  /**
   * Act at the table, and read what followed. Returns the error, if there was one.
   * @param {string} action
   * @param {object} body
   */
  send(action, body) {
    return this.#enqueue(async () => {
      if (!this.credentials?.token) return null;
      try {
        const { version } = await askTable(this.credentials, action, body);
        if (!(await this.#pushed(version))) await this.#read();
        return null;
      } catch (thrown) {
        const error = asApiError(thrown);
        if (error.status !== 0) await this.#read();
        return error;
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
      later(PUSH_MS, () => resolve(false));
      this.#onPush = () => (this.#version ?? 0) >= version && resolve(true);
      this.#onPush();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #enqueue(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {SeatCredentials | null} credentials
   * @param {SideTable | null} side
   */
  #sitAt(credentials, side) {
    this.#stream?.stop();
    this.#stream = this.#version = null;
    this.credentials = credentials;
    this.side = side;
    return this.#read();
  }

  /** @returns {Promise<void>} */
  async #read() {
    clearTimeout(this.#retry);
    try {
      this.credentials ??= /** @type {SeatCredentials} */ (
        await ask("tables", { levels: this.#levels() })
      );
      const [credentials, since] = [this.credentials, this.#version];
      if (credentials.token) {
        /** @type {Feed} */
        const feed = await askTable(credentials, since === null ? "feed" : `feed?since=${since}`);
        await this.#beforeFirstFeed?.();
        this.#beforeFirstFeed = null;
        // Unlike a push, this answer is from the database, so that was put back from an older copy.
        if (feed.version < (since ?? 0)) return this.#sitAt(credentials, this.side);
        this.#take(credentials, feed);
      }
      this.#failures = 0;
      this.#stream ??= this.#follow(credentials);
    } catch (thrown) {
      const error = asApiError(thrown);
      if (!error.retryable && this.credentials) return this.#leave(this.credentials, error);
      showErrorBanner(error.message);
      this.#retry = later(retryMs(++this.#failures, error), () => this.refresh());
    }
  }

  /** @param {SeatCredentials} credentials */
  #follow(credentials) {
    return new Stream(
      { ...credentials, invitation: invitationKey() },
      {
        since: () => this.#version,
        lingerMs: this.side?.purpose === "shared" ? lingerMs() : 0,
        onGone: (error) =>
          this.#enqueue(
            async () => this.credentials === credentials && this.#leave(credentials, error),
          ),
        onFeed: (feed) => {
          if (feed.version >= (this.#version ?? 0)) this.#take(credentials, feed);
          // Either this server is behind, or the database is. An onlooker cannot ask which.
          else if (credentials.token) this.refresh();
          else this.returnTo(credentials, this.side);
        },
      },
      this.#signal,
    );
  }

  /**
   * Pushes and answers overlap, so each frame is taken from whichever brings it first.
   * @param {SeatCredentials} credentials
   * @param {Feed} feed
   */
  #take(credentials, feed) {
    const [read, note] = [this.#version, this.#note];
    if (read === null) {
      if (feed.company) this.side = { purpose: credentials.token ? "shared" : "watch" };
      if (feed.drive) this.side = { purpose: "drive" };
      keepCredentials(credentials, feed.game, this.side);
    } else if (feed.version < read) return;
    this.#version = feed.version;
    this.#note = "";
    const frames = feed.frames.filter(({ version }) => version > (read ?? 0));
    this.#onFeed({ ...feed, frames }, read === null, note);
    this.#onPush();
  }

  /**
   * Forget credentials that no longer work, say why, and go to the player's own game or a new one.
   * @param {SeatCredentials} credentials
   * @param {ApiError} error
   */
  #leave(credentials, error) {
    if (unfinishedGame(credentials.id)?.token === credentials.token) unlistGame(credentials.id);
    const shared = forgetSharedCredentials(credentials) || this.side?.purpose === "shared";
    const own = shared || this.side || !credentials.token ? ownCredentials() : null;
    const next = own?.id === credentials.id ? null : own;
    const unseated = shared && error.status === NOT_MY_SEAT;
    let why = credentials.token
      ? "Your earlier table is no longer there"
      : "That table cannot be watched";
    if (unseated) why = "Your seat at the table with friends was opened for someone else";
    if (unseated) this.unseatedAt = credentials.id;
    this.#note ||= `${why}, so this is ${next ? "your own" : "a new"} game.`;
    return this.#sitAt(next, null);
  }
}
