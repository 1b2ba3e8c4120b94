/** The analysis of one deal, asked for a piece at a time so that other tables never wait long. */

import { whenFree } from "../../table/waiting.js";
import { asApiError, ask } from "../../transport/api.js";

/** @import {Decision, Hindsight, Page, Piece, Review} from "./types.js" */

const MOST_SHOWN = 3;
/** On a slow computer, an answer that is late must not be taken for a lost server. */
const PATIENCE_MS = 30_000;

export class Analysis {
  /** @type {(number | null)[]} by position, as far as it has got */
  expected = [];
  /** @type {Decision[]} */
  decisions = [];
  /** @type {Hindsight | null} */
  hindsight = null;
  /** Why the expert is keeping it waiting, if it is. */
  delay = "";
  /** Why it stopped, if it did. */
  failure = "";
  worthResuming = false;
  #asked;
  #onNews;

  /**
   * @param {string} deal
   * @param {Review} review
   * @param {() => void} onNews
   */
  constructor(deal, review, onNews) {
    this.review = review;
    this.#asked = { deal, seat: review.seat };
    this.#onNews = onNews;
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
    const weight = (/** @type {Decision} */ { cost }) => cost?.weight ?? 0;
    return this.decisions
      .filter(({ cost }) => cost)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, MOST_SHOWN);
  }

  get erred() {
    return this.decisions.some(({ verdict }) => verdict === "mistake");
  }

  /** @param {number} at a page */
  decisionOn(at) {
    return this.decisions.find(({ index }) => index + 1 === at);
  }

  /** Start, or carry on from where it failed. */
  async run() {
    this.failure = "";
    this.#onNews();
    try {
      while (!this.judged) {
        /** @type {Piece} */
        const piece = await this.#ask("piece", { start: this.expected.length });
        this.expected.push(...piece.expected);
        if (piece.decision) this.decisions.push(piece.decision);
        this.#onNews();
      }
      if (this.review.measure) this.hindsight = await this.#ask("hindsight");
    } catch (error) {
      this.failure = asApiError(error).message;
      this.worthResuming = asApiError(error).passing;
    }
    this.#onNews();
  }

  /**
   * Best play from a position.
   * @param {number} start
   * @returns {Promise<Page[]>}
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
      ask(`review/${part}`, { ...this.#asked, ...more }, { patienceMs: PATIENCE_MS });
    try {
      return await whenFree(request, (why) => {
        this.delay = why;
        this.#onNews();
      });
    } finally {
      this.delay = "";
    }
  }
}
