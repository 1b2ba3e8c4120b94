/** The analysis of one deal, asked for a piece at a time so that other tables never wait long. */

import { asApiError, ask, whenFree } from "../../transport/api.js";

/** @import {CostlyDecision, ReplayPage, ReviewDecision, ReviewHindsight, ReviewOpening, ReviewPiece} from "../../transport/types.js" */

/** On a slow computer, an answer that is late must not be taken for a lost server. */
const TIMEOUT_MS = 30_000;

export class Analysis {
  /** @type {(number | null)[]} by position, as far as it has got */
  expected = [];
  /** @type {ReviewDecision[]} */
  decisions = [];
  /** @type {ReviewHindsight | null} */
  hindsight = null;
  /** Why the expert is keeping it waiting, if it is. */
  delay = "";
  /** Why it stopped, if it did. */
  failure = "";
  worthResuming = false;
  /** @type {CostlyDecision[]} so far. It goes with each request, to be ranked again. */
  #ranking = [];
  #asked;
  #onChange;

  /**
   * @param {string} deal
   * @param {ReviewOpening} review
   * @param {() => void} onChange
   */
  constructor(deal, review, onChange) {
    this.review = review;
    this.#asked = { deal, seat: review.seat };
    this.#onChange = onChange;
  }

  /** Whether every verdict is in. Hindsight comes after that. */
  get judged() {
    return this.expected.length > this.review.moves;
  }

  /** From 0 to 1. */
  get progress() {
    return this.expected.length / (this.review.moves + 1);
  }

  get costliest() {
    return this.#ranking.flatMap(({ index }) => this.decisionOn(index + 1) ?? []);
  }

  get doneWell() {
    return this.#highest("merit");
  }

  get toLearn() {
    return this.#highest("urgency");
  }

  /** @param {"merit" | "urgency"} rank */
  #highest(rank) {
    const most = Math.max(...this.decisions.map((decision) => decision[rank]));
    return this.decisions.find((decision) => most > 0 && decision[rank] === most);
  }

  /** @param {number} at a page */
  decisionOn(at) {
    return this.decisions.find(({ index }) => index + 1 === at);
  }

  /** Start, or carry on from where it failed. */
  async run() {
    this.failure = "";
    this.#onChange();
    try {
      while (!this.judged) {
        /** @type {ReviewPiece} */
        const piece = await this.#ask("piece", {
          start: this.expected.length,
          costliest: this.#ranking,
        });
        this.expected.push(...piece.expected);
        this.#ranking = piece.costliest;
        if (piece.decision) this.decisions.push(piece.decision);
        this.#onChange();
      }
      if (this.review.measure) this.hindsight = await this.#ask("hindsight");
    } catch (error) {
      this.failure = asApiError(error).message;
      this.worthResuming = asApiError(error).retryable;
    }
    this.#onChange();
  }

  /**
   * Best play from a position.
   * @param {number} start
   * @returns {Promise<ReplayPage[]>}
   */
  async lineFrom(start) {
    return (await this.#ask("line", { start })).pages;
  }

  /**
   * @param {string} part
   * @param {object} [more]
   */
  async #ask(part, more) {
    const request = () =>
      ask(`review/${part}`, { ...this.#asked, ...more }, { timeoutMs: TIMEOUT_MS });
    try {
      return await whenFree(request, (why) => {
        this.delay = why;
        this.#onChange();
      });
    } finally {
      this.delay = "";
    }
  }
}
