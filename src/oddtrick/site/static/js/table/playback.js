/** Shows a table's frames one after another, at a pace that a person can follow. */

import { announce, restoreLog } from "../lib/speech.js";
import { isTeaching } from "./newcomer.js";
import { Pacer } from "./stage/pacer.js";

/** @import {Stage} from "./stage/stage.js" */
/** @import {Feed, Frame, Scene} from "../transport/types.js" */

const THINKING_MS = 700;
const BRISK_MS = 150;
const TRICK_MS = 1500;
const READING_MS = 4000;
/** How long a result stays when someone else deals again: in all, and at least from then on. */
const [RESULT_MS, PARTING_MS] = [9000, 3000];
/** A page that is more tricks behind than this would keep the others waiting. */
const TRICKS_ACTED_OUT = 2;
const WORTH_A_PAUSE = ["mistake", "news", "praise", "signal"];
/** These make the frames before them history, so a page that lags need not act those out. */
const FRESH_STARTS = ["deal", "take_back"];

export class Playback {
  /** The version on show. A move is made against this, not against one unseen. */
  version = 0;
  pacer = new Pacer((waiting) => this.#stage.offerToContinue(waiting));
  /** @type {Frame[]} */
  #frames = [];
  #running = false;
  #paused = false;
  /** When the page last had nothing to do: time spent waiting for a bot counts as its thinking. */
  #restingSince = 0;
  /** With other people at the table, every pause is short, and the page skips what it must. */
  #shared = false;
  /** @type {number | null} when the result on show came into view, until the player is done */
  #resultSince = null;
  #stage;
  #onChange;

  /**
   * @param {Stage} stage
   * @param {() => void} onChange called whenever the scene, or `idle`, has changed
   * @param {AbortSignal} signal
   */
  constructor(stage, onChange, signal) {
    this.#stage = stage;
    this.#onChange = onChange;
    document.addEventListener(
      "visibilitychange",
      () => {
        this.#resultSince &&= performance.now();
        if (this.#frames.length) this.#run();
      },
      { signal },
    );
  }

  get idle() {
    return !this.#running && this.#frames.length === 0;
  }

  /**
   * Show where the deal has got to, with no acting out.
   * @param {Feed} feed
   */
  catchUp(feed) {
    this.#frames = [];
    this.#stage.game = feed.game;
    this.#shared = Boolean(feed.company);
    this.#stage.board.setParticipants(feed.company);
    this.#restingSince = performance.now();
    this.pacer.skip();
    restoreLog(feed.frames.slice(0, -1).flatMap((frame) => this.#stage.tell(frame)));
    const [first, last] = [feed.frames[0], feed.frames.at(-1)];
    // A fresh deal is acted out, unless its cards are there already.
    const cards = (/** @type {Scene | null} */ scene) => scene?.hand.map(({ card }) => card).join();
    if (last)
      this.#show(last, last === first && cards(last.scene) !== cards(this.#stage.board.scene));
  }

  /** @param {Feed} feed */
  follow(feed) {
    this.#stage.board.setParticipants(feed.company);
    if (!feed.frames.length) return;
    // The table has moved on without this page's tap: another tab, or a take-back.
    const movedOn = feed.frames.some((frame) => frame.mine || FRESH_STARTS.includes(frame.kind));
    const undone = feed.frames.some(({ kind, mine }) => mine && kind === "take_back");
    if (this.#shared ? undone : movedOn) {
      this.#skipFrames(this.#frames.length);
      this.pacer.skip();
    }
    this.#frames.push(...feed.frames);
    this.#run();
  }

  doneWithResult() {
    this.#resultSince = null;
  }

  /** @param {boolean} paused whether the player has turned to something else */
  setPaused(paused) {
    this.#paused = paused;
    this.#run();
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    let waited = performance.now() - this.#restingSince;
    while (this.#frames.length && !this.#paused && !document.hidden) {
      if (this.#shared && this.#resultSince && !this.#frames[0].scene?.result) {
        await this.#holdResult(this.#resultSince);
        continue;
      }
      if (this.#shared) this.#skipFrames(this.#backlog());
      const frame = this.#frames[0];
      if (frame.brisk) await this.pacer.wait(BRISK_MS);
      else if (frame.kind === "move" && !frame.mine) await this.pacer.wait(THINKING_MS, waited);
      waited = 0;
      if (!FRESH_STARTS.includes(frame.kind)) await this.#stage.board.gather();
      if (this.#frames[0] !== frame || this.#paused) continue;
      this.#frames.shift();
      this.#show(frame, true);
      await this.#pauseAfter(frame);
    }
    this.#running = false;
    this.#restingSince = performance.now();
    this.#onChange();
  }

  /** @param {number} since */
  async #holdResult(since) {
    this.#onChange();
    announce("The next deal is ready.");
    await this.pacer.wait(Math.max(PARTING_MS, RESULT_MS - (performance.now() - since)));
    if (!document.hidden) this.doneWithResult();
  }

  /** How many frames to pass over: if too many, all before the latest trick, or a deal's last. */
  #backlog() {
    const result = this.#frames.findLastIndex(({ kind }) => kind === "result");
    const due = result < 0 ? this.#frames : this.#frames.slice(0, result);
    const tricks = due.flatMap(({ scene }, place) => (scene?.winner ? place : []));
    return tricks.length > TRICKS_ACTED_OUT ? tricks[tricks.length - 1] : 0;
  }

  /** @param {number} count of frames to tell of, and not show */
  #skipFrames(count) {
    for (const frame of this.#frames.splice(0, count)) this.#stage.tell(frame).forEach(announce);
  }

  /** @param {Frame} frame */
  async #pauseAfter({ scene, remarks, brisk }) {
    // Words stay in the bubble anyway when the player is the next to move.
    const toRead = !scene?.my_turn && remarks.some(({ kind }) => WORTH_A_PAUSE.includes(kind));
    if (!toRead && !scene?.winner) return;
    if (brisk) return this.pacer.wait(3 * BRISK_MS);
    if (this.#shared) return this.pacer.wait(TRICK_MS);
    await this.pacer.wait(
      isTeaching(this.#stage.game) ? undefined : toRead ? READING_MS : TRICK_MS,
    );
  }

  /**
   * @param {Frame} frame
   * @param {boolean} live
   */
  #show(frame, live) {
    this.version = frame.version;
    if (!frame.scene?.result) this.#resultSince = null;
    else if (!this.#stage.board.scene?.result || !live) this.#resultSince = performance.now();
    this.#stage.show(frame, live);
    this.#onChange();
  }
}
