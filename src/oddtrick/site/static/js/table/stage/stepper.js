/** Turns the pages of a deal on a stage that has Back, Next and a list of tricks to jump to. */

import { enable, find, make } from "../../lib/dom.js";
import { onSettings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { spoken } from "../../lib/text.js";
import { Board } from "./board.js";

/** @import {ReplayPage} from "../../transport/types.js" */

/** @template {ReplayPage} Page */
export class Stepper {
  /** @type {Page[]} */
  pages = [];
  at = 0;
  #stage;
  #board;
  /** @type {HTMLSelectElement} */
  #jump;
  #trickWord;
  #onTurn;

  /**
   * @param {HTMLElement} stage
   * @param {() => string} trickWord
   * @param {(page: Page) => void} onTurn
   * @param {AbortSignal} signal
   */
  constructor(stage, trickWord, onTurn, signal) {
    this.#stage = stage;
    this.#board = new Board(stage);
    this.#jump = find("#jump-to", stage);
    this.#trickWord = trickWord;
    this.#onTurn = onTurn;
    this.#jump.addEventListener("change", () => {
      this.turnTo(this.pages.findIndex((page) => String(page.trick) === this.#jump.value));
    });
    onSettings(() => this.#listTricks(), signal);
  }

  get note() {
    return this.#board.note;
  }

  get page() {
    return this.pages[this.at];
  }

  /**
   * @param {Page[]} pages
   * @param {number} [at]
   */
  open(pages, at = 0) {
    this.pages = pages;
    this.at = at;
    this.#listTricks();
    this.turnTo(at);
  }

  /** @param {number} by */
  step(by) {
    this.turnTo(this.at + by);
  }

  /** @param {number} place */
  turnTo(place) {
    const page = this.pages[place];
    if (!page) return;
    const stepped = place === this.at + 1;
    this.at = place;
    this.#board.draw(page.scene, stepped ? () => undefined : null);
    if (stepped) sound("card");
    this.#jump.value = String(page.trick);
    enable(find("#step-back", this.#stage), place > 0);
    enable(find("#step-on", this.#stage), place < this.pages.length - 1);
    this.#onTurn(page);
  }

  /** @param {number} trick */
  momentOf(trick) {
    const word = spoken(this.#trickWord()).replace(/^./, (letter) => letter.toUpperCase());
    return trick ? `${word} ${trick}` : "The start";
  }

  #listTricks() {
    const tricks = [...new Set(this.pages.map((page) => page.trick))];
    const options = tricks.map((n) => make("option", { value: String(n) }, this.momentOf(n)));
    this.#jump.replaceChildren(...options);
    this.#jump.value = String(this.page?.trick);
  }
}
