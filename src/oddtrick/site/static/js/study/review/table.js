/** The review's stage: the deal as it was played, or for a while a line of best play. */

import { closeOnBack } from "../../lib/back.js";
import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { answer } from "../../lib/speech.js";
import { face, rich, spoken } from "../../lib/text.js";
import { readOut } from "../../table/stage/read-out.js";
import { Stepper } from "../../table/stage/stepper.js";
import { digitsOf } from "./graph.js";
import { foldedFigures, SIGNS, showProgress, verdictLine, verdictText } from "./parts.js";
import { summaryOf } from "./summary.js";

/** @import {ReplayPage} from "../../transport/types.js" */
/** @import {ReviewAddress} from "./address.js" */
/** @import {Analysis} from "./analysis.js" */

/**
 * @param {string} text
 * @param {string} [kind]
 */
const line = (text, kind = "") => make("span", { class: kind }, rich(text), " ");

/**
 * Whether a page is the first, or the one with the score.
 * @param {Analysis} analysis
 * @param {number} at
 */
const isFirstOrLast = ({ review }, at) => at === 0 || at > review.moves;

/**
 * The one thing done well and the one to learn, in a line each. On a phone they are seen first.
 * @param {Analysis} analysis
 */
function lessonsOf({ review, doneWell, toLearn }) {
  /** @type {(heading: string, index: number, more: string) => HTMLElement} */
  const lesson = (heading, index, more) => {
    const { when, chosen } = review.pages[index + 1];
    return line(`${heading}: ${chosen} (${when}). ${more}`);
  };
  return [
    doneWell ? lesson("Done well", doneWell.index, "") : [],
    toLearn ? lesson("To learn", toLearn.index, toLearn.reason) : [],
  ].flat();
}

/**
 * What the bubble under the table says of a page, from as much as is known so far.
 * @param {Analysis} analysis
 * @param {number} at
 */
function linesOn(analysis, at) {
  const { review, expected, hindsight, judged, failure } = analysis;
  const { texts, chosen } = review.pages[at];
  const decision = analysis.decisionOn(at);
  const working = !judged && !failure;
  if (isFirstOrLast(analysis, at)) {
    const asides = texts.map((text) => line(text, "small"));
    const [headline, text] = summaryOf(analysis);
    const lessons = judged ? lessonsOf(analysis) : [];
    if (lessons.length)
      return [make("b", {}, headline), ...lessons, line(text, "small"), ...asides];
    const bar = working && showProgress(make("progress", { "aria-hidden": "true" }), analysis);
    return [make("span", {}, make("b", {}, headline), bar), line(text), ...asides];
  }
  const lines = decision ? [verdictLine(decision)] : [];
  if (decision?.aside) lines.push(line(decision.aside));
  if (decision?.cost) {
    lines.push(line(`${decision.advice} ${decision.reason}`), foldedFigures(decision));
  } else {
    if (decision?.praise) lines.push(line(decision.praise));
    if (chosen && working && !decision) lines.push(line("The verdict is on its way…", "small"));
    lines.push(...texts.map((text) => line(text)));
    const figure = expected[at]?.toFixed(digitsOf(review.measure));
    const { label, note } = review.measure ?? {};
    if (figure) lines.push(line(`${label}: ${figure} expected. ${note}`, "small"));
  }
  const change = hindsight?.changes.find(({ index }) => index + 1 === at);
  if (change) lines.push(line(`Hindsight, with every hand open: ${change.text}`, "looking-back"));
  return lines;
}

export class ReviewTable {
  /** The page of the real deal, which is kept while a line is shown. */
  at = 0;
  /** @type {Stepper<ReplayPage>} */
  #stepper;
  #stage = find("#narration");
  #bubble = find(".bubble", this.#stage);
  #analysis;
  #address;
  #onTurn;
  /** @type {HTMLElement | undefined} the button that asked for the line */
  #lineOpener;
  /** @type {(() => void) | undefined} */
  #releaseBack;

  /**
   * @param {Analysis} analysis
   * @param {ReviewAddress} address
   * @param {(at: number) => void} onTurn
   * @param {AbortSignal} signal
   */
  constructor(analysis, address, onTurn, signal) {
    this.#address = address;
    this.#analysis = analysis;
    this.#onTurn = onTurn;
    const trickWord = () => analysis.review.trick_word;
    this.#stepper = new Stepper(this.#stage, trickWord, () => this.#turned(), signal);
    // Quick clicks here are meant: each is one more step.
    find("#step-back").addEventListener("click", () => this.#stepper.step(-1));
    find("#step-on").addEventListener("click", () => this.#stepper.step(1));
    find("#decision-back").addEventListener("click", () => this.#toDecision(-1));
    find("#decision-on").addEventListener("click", () => this.#toDecision(1));
    onPress(find("#to-costliest"), () => this.reveal((analysis.toLearn?.index ?? -1) + 1));
    onPress(find("#leave-line"), () => this.#leaveLine());
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#stage.hidden = false;
  }

  /** @param {number} at */
  turnTo(at) {
    const { pages } = this.#analysis.review;
    this.#stage.classList.remove("showing-line");
    this.#releaseBack?.();
    if (this.#stepper.pages === pages) this.#stepper.turnTo(at);
    else this.#stepper.open(pages, at);
  }

  /**
   * Turn to a page, and take the player to the table, which on a phone is out of sight.
   * @param {number} at
   */
  reveal(at) {
    this.turnTo(at);
    this.#takeFocus();
  }

  /**
   * @param {ReplayPage[]} pages
   * @param {HTMLElement} opener
   */
  showLine(pages, opener) {
    this.#lineOpener = opener;
    this.#stage.classList.add("showing-line");
    this.#releaseBack?.();
    this.#releaseBack = closeOnBack(() => this.#leaveLine());
    this.#stepper.open(pages);
    this.#takeFocus();
  }

  /** Put into words what is known so far of the page on show. */
  explain() {
    const { page, at } = this.#stepper;
    const decision = this.#inLine ? undefined : this.#analysis.decisionOn(at);
    const lines = this.#inLine ? page.texts.map((text) => line(text)) : linesOn(this.#analysis, at);
    this.#stepper.note.show(lines);
    this.#bubble.dataset.tone = SIGNS[decision?.verdict ?? "forced"].tone;
    const better = decision?.better && spoken(face(decision.better));
    for (const tile of findAll(".tile", this.#stage)) {
      tile.classList.toggle("better", tile.ariaLabel === better);
    }
    const { judged, toLearn } = this.#analysis;
    find("#to-costliest").hidden = !(judged && toLearn && isFirstOrLast(this.#analysis, at));
  }

  get #inLine() {
    return this.#stage.classList.contains("showing-line");
  }

  #turned() {
    const { page, at } = this.#stepper;
    this.explain();
    const decision = this.#inLine ? undefined : this.#analysis.decisionOn(at);
    const verdict = decision
      ? [verdictText(decision), decision.advice, decision.reason, decision.praise]
      : [];
    const warning = this.#inLine && at === 0 ? "Hindsight: not what happened." : "";
    answer([warning, page.scene.status, ...verdict, ...page.texts].join(" "));
    if (this.#inLine) return;

    const retry = find("#retry");
    if (!page.retry && document.activeElement === retry) find("#step-on").focus();
    retry.hidden = !page.retry;
    retry.setAttribute(
      "href",
      this.#address.retryLink(page.retry ?? "", this.#analysis.review.seat),
    );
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
    this.reveal(this.at);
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
