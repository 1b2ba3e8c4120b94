/** The words beside the cards: as many lines as the table can spare, and the rest on request. */

import { find, findAll, make, onPress } from "../../lib/dom.js";
import { onResize } from "../../lib/page-lifetime.js";
import { rich } from "../../lib/text.js";

const FEWEST_LINES = 2;
/** A note is made of a log's newest entries, and of no more than these. */
const ENTRIES_SHOWN = 2;

export class Note {
  #stage;
  #box;
  #text;
  #readOn;
  #isFitDue = false;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#box = find(".bubble", stage);
    this.#text = find(".bubble-text", stage);
    this.#readOn = find(".read-on", stage);
    onPress(this.#readOn, () => this.#unfold(!this.#isUnfolded));
    for (const type of ["click", "focusin"]) {
      this.#text.addEventListener(type, () => this.#readOn.hidden || this.#unfold(true));
    }
    for (const part of findAll(".screen-size, .notices, .hand", stage)) {
      onResize(part, () => this.fit());
    }
  }

  /**
   * @param {string} heading
   * @param {string} text
   * @param {string} [kind]
   */
  say(heading, text, kind) {
    this.show([make("b", {}, rich(heading)), " ", rich(text)], kind);
  }

  /**
   * @param {(Node | string)[]} words
   * @param {string} [kind] for the stylesheet, which gives some kinds more lines
   */
  show(words, kind = "") {
    const before = this.#text.textContent;
    this.#text.replaceChildren(...words);
    this.#box.dataset.kind = kind;
    this.#unfold(this.#isUnfolded && before === this.#text.textContent);
  }

  /**
   * Mark what the note is saying in a log, so that it is not shown twice where both are in view.
   * @param {HTMLElement} log with the newest first
   */
  markIn(log) {
    const said = this.#text.textContent ?? "";
    for (const [place, entry] of findAll(":scope > li", log).entries()) {
      const isSaid = (/** @type {Element} */ line) => said.includes(line.textContent ?? "");
      entry.classList.toggle("in-note", place < ENTRIES_SHOWN && findAll("p", entry).every(isSaid));
    }
  }

  /** Give up lines until the stage fits the screen. It is done once, after all the drawing. */
  fit() {
    if (this.#isFitDue) return;
    this.#isFitDue = true;
    queueMicrotask(() => {
      this.#isFitDue = false;
      if (this.#stage.hidden) return;
      this.#markStatus();
      this.#fitNow();
    });
  }

  /** Both may tell who has won a trick, and once is enough. */
  #markStatus() {
    const status = find(".status", this.#stage);
    const words = (status.textContent ?? "").replace(/\.\s*$/, "");
    const isSaid = this.#stage.querySelector(".wins") && this.#text.textContent?.includes(words);
    status.classList.toggle("in-note", Boolean(isSaid));
  }

  #fitNow() {
    const [box, text] = [this.#box, this.#text];
    box.style.removeProperty("--fitted");
    if (this.#isUnfolded) return;
    this.#stage.classList.add("measuring");
    const line = Number.parseFloat(getComputedStyle(text).lineHeight);
    const [wanted, screen] = [this.#stage, find(".screen-size", this.#stage)].map(
      (each) => each.offsetHeight,
    );
    if (wanted > screen + 1) {
      const kept = Number.parseFloat(getComputedStyle(box, "::before").height);
      const height = Math.max(text.clientHeight, kept);
      // Beside the felt, it may not be the note that makes the stage tall.
      box.style.setProperty("--fitted", String(FEWEST_LINES));
      const excess = wanted - Math.max(screen, this.#stage.offsetHeight);
      const lines = Math.floor((height - excess + 1) / line);
      box.style.setProperty("--fitted", String(Math.max(FEWEST_LINES, lines)));
    }
    const isWhole = text.scrollHeight < text.clientHeight + line / 2;
    this.#stage.classList.remove("measuring");
    if (isWhole && document.activeElement === this.#readOn) box.focus({ preventScroll: true });
    this.#readOn.hidden = isWhole;
  }

  get #isUnfolded() {
    return this.#box.classList.contains("unfolded");
  }

  /** @param {boolean} wanted */
  #unfold(wanted) {
    this.#box.classList.toggle("unfolded", wanted);
    this.#readOn.setAttribute("aria-expanded", String(wanted));
    this.#readOn.textContent = wanted ? "Less" : "Read on";
    this.fit();
  }
}
