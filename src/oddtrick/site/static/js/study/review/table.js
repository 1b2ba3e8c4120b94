/** The review's stage: the deal as it was played, or for a while a line of best play. */

import { enable, find, findAll, onPress } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { answer } from "../../lib/speech.js";
import { face, spoken } from "../../lib/text.js";
import { readOut } from "../../table/stage/read-out.js";
import { Stepper } from "../../table/stage/stepper.js";
import { retryLink } from "./address.js";
import { isAnEnd, line, linesOn } from "./bubble.js";
import { SIGNS, verdictText } from "./verdicts.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {Page} from "./types.js" */

const stage = find("#narration");
const bubble = find(".bubble", stage);

export class ReviewTable {
  /** The page of the real deal, which is kept while a line is shown. */
  at = 0;
  /** @type {Stepper<Page>} */
  #stepper;
  #analysis;
  #onTurn;
  /** @type {HTMLElement | undefined} the button that asked for the line */
  #lineOpener;

  /**
   * @param {Analysis} analysis
   * @param {(at: number) => void} onTurn
   */
  constructor(analysis, onTurn) {
    this.#analysis = analysis;
    this.#onTurn = onTurn;
    const trickWord = () => analysis.review.trick_word;
    this.#stepper = new Stepper(stage, trickWord, () => this.#turned());
    // Quick clicks here are meant: each is one more step.
    find("#step-back").addEventListener("click", () => this.#stepper.step(-1));
    find("#step-on").addEventListener("click", () => this.#stepper.step(1));
    find("#decision-back").addEventListener("click", () => this.#toDecision(-1));
    find("#decision-on").addEventListener("click", () => this.#toDecision(1));
    onPress(find("#to-costliest"), () => this.bringUp(analysis.costliest[0].index + 1));
    onPress(find("#leave-line"), () => this.#leaveLine());
    document.addEventListener("keydown", (event) => this.#onKey(event));
    stage.hidden = false;
  }

  /** @param {number} at */
  turnTo(at) {
    const { pages } = this.#analysis.review;
    stage.classList.remove("showing-line");
    if (this.#stepper.pages === pages) this.#stepper.turnTo(at);
    else this.#stepper.open(pages, at);
  }

  /**
   * Turn to a page, and take the player to the table, which on a phone is out of sight.
   * @param {number} at
   */
  bringUp(at) {
    this.turnTo(at);
    this.#takeFocus();
  }

  /**
   * @param {Page[]} pages
   * @param {HTMLElement} opener
   */
  showLine(pages, opener) {
    this.#lineOpener = opener;
    stage.classList.add("showing-line");
    this.#stepper.open(pages);
    this.#takeFocus();
  }

  /** Put into words what is known so far of the page on show. */
  explain() {
    const { page, at } = this.#stepper;
    const decision = this.#inLine ? undefined : this.#analysis.decisionOn(at);
    const lines = this.#inLine ? page.texts.map((text) => line(text)) : linesOn(this.#analysis, at);
    find("p", bubble).replaceChildren(...lines);
    bubble.dataset.tone = SIGNS[decision?.verdict ?? "forced"].tone;
    const better = decision?.better && spoken(face(decision.better));
    for (const tile of findAll(".tile", stage)) {
      tile.classList.toggle("better", tile.ariaLabel === better);
    }
    const { judged, costliest, erred } = this.#analysis;
    find("#to-costliest").textContent = erred ? "See what cost most" : "See a fine point";
    find("#to-costliest").hidden = !(judged && costliest.length && isAnEnd(this.#analysis, at));
  }

  get #inLine() {
    return stage.classList.contains("showing-line");
  }

  #turned() {
    const { page, at } = this.#stepper;
    this.explain();
    bubble.scrollTop = 0;
    const decision = this.#inLine ? undefined : this.#analysis.decisionOn(at);
    const verdict = decision ? [verdictText(decision), decision.advice, decision.reason] : [];
    const warning = this.#inLine && at === 0 ? "Hindsight: not what happened." : "";
    answer([warning, page.scene.status, ...verdict, ...page.texts].join(" "));
    if (this.#inLine) return;

    const retry = find("#retry");
    if (!page.retry && document.activeElement === retry) find("#step-on").focus();
    retry.hidden = !page.retry;
    retry.setAttribute("href", retryLink(page.retry ?? "", this.#analysis.review.seat));
    this.at = at;
    enable(find("#decision-back"), this.#nearestDecision(-1) >= 0);
    enable(find("#decision-on"), this.#nearestDecision(1) >= 0);
    this.#onTurn(at);
  }

  /** @param {number} way −1 or 1 */
  #nearestDecision(way) {
    const { pages } = this.#analysis.review;
    return way < 0
      ? pages.findLastIndex((page, at) => page.retry && at < this.at)
      : pages.findIndex((page, at) => page.retry && at > this.at);
  }

  /** @param {number} way */
  #toDecision(way) {
    if (!this.#inLine) this.#stepper.turnTo(this.#nearestDecision(way));
  }

  #takeFocus() {
    scrollTo(0, 0);
    find("#step-on").focus({ preventScroll: true });
  }

  #leaveLine() {
    this.bringUp(this.at);
    this.#lineOpener?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const choosing = /** @type {Element} */ (event.target).closest("select");
    if (choosing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) return event.shiftKey ? this.#toDecision(by) : this.#stepper.step(by);
    if (event.key === "Escape" && this.#inLine) return this.#leaveLine();
    const { trick_word } = this.#analysis.review;
    const text = readOut(this.#stepper.page.scene, event.key.toUpperCase(), trick_word);
    if (text && settings.keys) answer(text);
  }
}
