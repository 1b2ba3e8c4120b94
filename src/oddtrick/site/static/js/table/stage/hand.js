/** The player's cards: one button each, reused between scenes so that the focus stays put. */

import { cardBack, cardFace } from "../../lib/card-face.js";
import { find, findAll, make, movedTo, onPress } from "../../lib/dom.js";
import { onResize } from "../../lib/page-lifetime.js";
import { settings } from "../../lib/settings.js";
import { face, spoken } from "../../lib/text.js";
import { makeDraggable } from "./drag.js";
import { rowsFor, spread } from "./fan.js";
import { flyFrom } from "./motion.js";

/** @import {Frame, HandCard, MoveFigure} from "../../transport/types.js" */
/** @typedef {Pick<Frame, "hint" | "figures">} Advice */

const DEAL_GAP_MS = 45;
/** A card's width, as a share of the hand's height. In two rows the large pack must show its pip. */
const WIDTHS = { oneRow: 0.68, twoRows: 0.54, twoLargeRows: 0.41 };

export class Hand {
  #root;
  #onChoose;
  /** @type {HTMLElement | undefined} the card that Tab comes to */
  #current;
  /** @type {HandCard[]} */
  #cards = [];
  /** @type {ReturnType<typeof rowsFor>} */
  #rows = [];

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onChoose
   */
  constructor(root, onChoose) {
    this.#root = root;
    this.#onChoose = onChoose;
    onResize(find(".screen-size", root.closest(".stage") ?? root), () => {
      this.#rows = [];
      this.#arrange();
    });
    onResize(root, () => this.#arrange());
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
    const kept = cards.map(({ card }) => this.#button(card) ?? this.#newButton(card));
    for (const old of this.#buttons) if (!kept.includes(old)) old.remove();
    for (const [place, button] of kept.entries()) describe(button, cards[place], advice);
    this.#cards = cards;
    this.#arrange();
    const buttons = this.#buttons;
    const stays = this.#current && buttons.includes(this.#current);
    this.#makeCurrent(stays ? this.#current : buttons[Math.min(oldPlace, buttons.length - 1)]);
    if (hadFocus) this.focus();
  }

  /** Lay the cards out, with their buttons in the order in which they are seen. */
  #arrange() {
    const [root, focused] = [this.#root, document.activeElement];
    const width = root.clientWidth;
    if (!width) return;
    this.#rows = rowsFor(this.#cards, width, this.#rows);
    root.classList.toggle("two-rows", this.#rows.length === 2);
    const inTwo = settings.largeCards ? WIDTHS.twoLargeRows : WIDTHS.twoRows;
    const widest = root.clientHeight * (this.#rows.length === 2 ? inTwo : WIDTHS.oneRow);
    const { cardWidth, slots } = spread(this.#rows, width, widest);
    root.style.setProperty("--card", `${cardWidth}px`);
    for (const [place, { card }] of this.#rows.flat().entries()) {
      const [button, there] = [find(`[data-card="${card}"]`, root), root.children[place]];
      if (there !== button) root.insertBefore(button, there);
      const { left, width, row, bend } = slots[place];
      button.dataset.row = this.#rows.length === 2 && row === 0 ? "back" : "front";
      // A new card has no old place to slide from.
      const slide = button.style.length ? "" : "transition: none";
      button.style.cssText = `--left: ${left}px; --bend: ${bend}; width: ${width}px; ${slide}`;
    }
    if (focused instanceof HTMLElement && root.contains(focused))
      focused.focus({ preventScroll: true });
  }

  /** @param {boolean} held whether the player holds a card that they may not look at */
  showBlindCard(held) {
    this.#root.querySelector(".blind")?.remove();
    if (!held) return;
    const label = { role: "img", "aria-label": "Your card, face down" };
    const blind = make(
      "span",
      { class: "blind", ...label },
      make("span", { class: "card" }, cardBack()),
    );
    // It is no card that could be named, so the answer is to use the buttons.
    onPress(this.#root.appendChild(blind), () => this.#onChoose(""));
  }

  focus() {
    (this.#current ?? this.#root).focus({ preventScroll: true });
  }

  /** Where each card is now, so that one can fly from its place after it has gone. */
  places() {
    return new Map(
      this.#buttons.map((b) => [b.dataset.card, find(".card", b).getBoundingClientRect()]),
    );
  }

  /** @param {DOMRect} dealer */
  dealFrom(dealer) {
    for (const [place, button] of this.#buttons.entries()) {
      flyFrom(find(".card", button), dealer, { delay: place * DEAL_GAP_MS });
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
    makeDraggable(button, () => this.#onChoose(card));
    return this.#root.appendChild(button);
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
