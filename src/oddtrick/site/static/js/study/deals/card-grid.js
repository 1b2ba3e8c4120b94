/** The whole pack as buttons that keep their places, so that each card is quick to find. */

import { findAll, make, movedTo, onPress } from "../../lib/dom.js";
import { AS_TEXT, face, rankOf, SYMBOLS, spoken } from "../../lib/text.js";
import { isJoker } from "./diagram.js";

/**
 * @typedef {object} Look
 * @property {string} holder a seat, or empty
 * @property {"lit" | "plain" | "dim"} tone
 * @property {string} words for a screen reader, after the card's name
 */

export class CardGrid {
  #root;
  #onPress;

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onPress
   */
  constructor(root, onPress) {
    this.#root = root;
    this.#onPress = onPress;
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("focusin", ({ target }) => {
      for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
    });
  }

  get #buttons() {
    return findAll("button", this.#root);
  }

  focus() {
    this.#buttons.find(({ tabIndex }) => tabIndex === 0)?.focus();
  }

  /**
   * @param {string[]} pack
   * @param {(card: string) => Look} lookOf
   */
  draw(pack, lookOf) {
    if (this.#buttons.length !== pack.length) this.#build(pack);
    for (const button of this.#buttons) {
      const card = button.dataset.card ?? "";
      const { holder, tone, words } = lookOf(card);
      Object.assign(button.dataset, { holder, tone });
      button.setAttribute("aria-label", [spoken(face(card)), words].filter(Boolean).join(", "));
    }
  }

  /** @param {string[]} pack */
  #build(pack) {
    const suits = Object.keys(SYMBOLS).map((suit) => pack.filter((card) => card[0] === suit));
    const rows = [...suits, pack.filter(isJoker)].filter((cards) => cards.length);
    this.#root.replaceChildren(
      ...rows.map((cards) => make("div", {}, ...cards.map((card) => this.#button(card)))),
    );
    this.#buttons[0].tabIndex = 0;
  }

  /** @param {string} card */
  #button(card) {
    const printing = isJoker(card)
      ? [make("small", {}, face(card))]
      : [make("b", {}, rankOf(card)), make("span", {}, SYMBOLS[card[0]] + AS_TEXT)];
    const attributes = { type: "button", tabindex: "-1", "data-card": card, "data-suit": card[0] };
    const button = make("button", attributes, ...printing);
    onPress(button, () => this.#onPress(card));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [buttons, current] = [this.#buttons, /** @type {HTMLElement} */ (event.target)];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [suit, rank] = current.dataset.card ?? "";
    const named = (/** @type {string} */ card) => buttons.find((b) => b.dataset.card === card);
    const key = event.key.toUpperCase().replace(/^1$/, "T");
    const typed = named(suit + key);
    const next =
      movedTo(event, buttons, current) ??
      this.#aboveOrBelow(current, event.key) ??
      (key in SYMBOLS ? (named(key + rank) ?? named(`${key}A`)) : typed);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next === typed && !event.repeat) next.click();
  }

  /**
   * On a phone a suit takes two rows, so the way is found by where the buttons lie.
   * @param {HTMLElement} from
   * @param {string} key
   */
  #aboveOrBelow(from, key) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!way) return undefined;
    const [drop, shift] = [
      (/** @type {HTMLElement} */ to) => way * (to.offsetTop - from.offsetTop),
      (/** @type {HTMLElement} */ to) => Math.abs(to.offsetLeft - from.offsetLeft),
    ];
    const beyond = this.#buttons.filter((button) => drop(button) > 0);
    return beyond.sort((a, b) => drop(a) - drop(b) || shift(a) - shift(b))[0] ?? from;
  }
}
