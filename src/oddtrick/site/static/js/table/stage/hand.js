/** The player's cards: one button each, reused between scenes so that the focus stays put. */

import { cardBack, cardFace } from "../../lib/card-face.js";
import { findAll, make, movedTo, onPress } from "../../lib/dom.js";
import { face, spoken } from "../../lib/text.js";
import { flyFrom } from "./motion.js";

/** @import {Frame, HandCard, MoveFigure} from "../../transport/types.js" */
/** @typedef {Pick<Frame, "hint" | "figures">} Advice */

const DEAL_GAP_MS = 35;
/** The cards that a phone shows at their usual size. */
const TWO_ROWS = 14;

export class Hand {
  #root;
  #onChoose;
  /** @type {HTMLElement | undefined} the card that Tab comes to */
  #current;

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onChoose
   */
  constructor(root, onChoose) {
    this.#root = root;
    this.#onChoose = onChoose;
    root.addEventListener("keydown", (event) => {
      if (this.#current) movedTo(event, this.#buttons, this.#current)?.focus();
    });
    root.addEventListener("focusin", ({ target }) => {
      if (target === root) this.#current?.focus({ preventScroll: true });
      else this.#makeCurrent(/** @type {HTMLElement} */ (target));
    });
  }

  /**
   * @param {HandCard[]} cards
   * @param {Advice} advice
   */
  draw(cards, advice) {
    const hadFocus = this.#root.contains(document.activeElement);
    const oldPlace = this.#current ? this.#buttons.indexOf(this.#current) : 0;
    const buttons = cards.map(({ card }) => this.#button(card) ?? this.#newButton(card));
    for (const old of this.#buttons) if (!buttons.includes(old)) old.remove();
    buttons.forEach((button, place) => {
      const there = this.#root.children[place] ?? null;
      if (there !== button) this.#root.insertBefore(button, there);
      describe(button, cards[place], advice);
    });
    this.#root.style.setProperty("--cards", String(cards.length));
    this.#root.classList.toggle("overfull", cards.length > TWO_ROWS);
    const stays = this.#current && buttons.includes(this.#current);
    this.#makeCurrent(stays ? this.#current : buttons[Math.min(oldPlace, buttons.length - 1)]);
    if (hadFocus) this.focus();
  }

  /** @param {boolean} held whether the player holds a card that they may not look at */
  showBlindCard(held) {
    this.#root.querySelector(".blind")?.remove();
    if (!held) return;
    const label = { role: "img", "aria-label": "Your card, face down" };
    this.#root.append(
      make("span", { class: "blind", ...label }, make("span", { class: "card" }, cardBack())),
    );
  }

  focus() {
    (this.#current ?? this.#root).focus({ preventScroll: true });
  }

  /** Where each card is now, so that one can fly from its place after it has gone. */
  places() {
    return new Map(this.#buttons.map((b) => [b.dataset.card, b.getBoundingClientRect()]));
  }

  /** @param {DOMRect} dealer */
  dealFrom(dealer) {
    for (const [place, button] of this.#buttons.entries()) {
      flyFrom(button, dealer, { delay: place * DEAL_GAP_MS });
    }
  }

  get #buttons() {
    return findAll("button", this.#root);
  }

  /** @param {string} card */
  #button(card) {
    return this.#buttons.find((button) => button.dataset.card === card);
  }

  /** @param {string} card */
  #newButton(card) {
    const picture = make("span", { class: "card" }, cardFace(card));
    const button = make("button", { type: "button", "data-card": card }, picture);
    onPress(button, () => this.#onChoose(card));
    return button;
  }

  /** @param {HTMLElement | undefined} current */
  #makeCurrent(current) {
    this.#current = current;
    for (const button of this.#buttons) button.tabIndex = button === current ? 0 : -1;
  }
}

/**
 * @param {HTMLElement} button
 * @param {HandCard} held
 * @param {Advice} advice
 */
function describe(button, { card, trump, playable, refusal }, { hint, figures }) {
  const [hinted, figure] = [card === hint, figureFor(figures, card)];
  button.querySelector(".figure")?.remove();
  if (figure) button.append(figure.tag);
  const notes = [
    trump && "trump",
    refusal && "cannot be played",
    hinted && "the hint",
    figure?.words,
  ];
  button.setAttribute("aria-label", [spoken(face(card)), ...notes.filter(Boolean)].join(", "));
  button.classList.toggle("trump", trump);
  button.classList.toggle("barred", refusal !== null);
  button.classList.toggle("playable", playable);
  button.classList.toggle("hinted", hinted);
}

/**
 * The expert's figure for a move, if it has one: a tag for the eye, and words for a screen reader.
 * @param {MoveFigure[] | undefined} figures the expert's choice comes first
 * @param {string} move
 */
export function figureFor(figures, move) {
  const figure = figures?.find((other) => other.move === move);
  if (!figure) return null;
  const chosen = figure === figures?.[0];
  const attributes = { class: chosen ? "figure chosen" : "figure", "aria-hidden": "true" };
  return {
    tag: make("span", attributes, figure.text),
    words: spoken(figure.spoken) + (chosen ? ", the expert's choice" : ""),
  };
}
