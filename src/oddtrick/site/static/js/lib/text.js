/** Texts as elements or as speech. `site/markup.py` builds the same elements for whole pages. */

import { make } from "./dom.js";
import { wordingShown } from "./settings.js";

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };
/** @type {Record<string, string>} */
const JOKERS = { BJ: "big joker", LJ: "little joker" };

const MARKS = /\[\[([^[\]|]*)\|([^[\]|]*)\]\]|([♠♥♦♣])(10|[2-9JQKA](?![a-z]))?/g;
/** Without this, a phone draws a suit as an emoji. */
export const AS_TEXT = "\ufe0e";

/** @param {string} card */
export const rankOf = (card) => card[1].replace("T", "10");

/**
 * A card as it is printed: ♥10.
 * @param {string} card
 */
export const face = (card) => JOKERS[card] ?? SYMBOLS[card[0]] + rankOf(card);

/** @param {string} symbol */
const suitOf = (symbol) => Object.keys(SYMBOLS).find((suit) => SYMBOLS[suit] === symbol) ?? "";

/** @param {string} text */
export function cardsInWords(text) {
  return text.replace(MARKS, (whole, _plain, _club, symbol, rank) => {
    if (!symbol) return whole;
    return (rank ? `${RANK_NAMES[rank] ?? rank} of ` : "") + SUIT_NAMES[suitOf(symbol)];
  });
}

/**
 * A text in the chosen wording, with its cards in words.
 * @param {string} text
 */
export function spoken(text) {
  return cardsInWords(text).replace(MARKS, wordingShown() === "club" ? "$2" : "$1");
}

/**
 * A text as elements, which keep both wordings so that a switch changes them in place.
 * @param {string} text
 */
export function rich(text) {
  const fragment = document.createDocumentFragment();
  let from = 0;
  for (const mark of text.matchAll(MARKS)) {
    const [whole, plain, club, symbol, rank = ""] = mark;
    const element = symbol
      ? make(
          "span",
          { class: "chip", "data-suit": suitOf(symbol), role: "img", "aria-label": spoken(whole) },
          symbol + AS_TEXT + rank,
        )
      : make("span", { "data-plain": plain, "data-club": club }, spoken(whole));
    fragment.append(text.slice(from, mark.index), element);
    from = mark.index + whole.length;
  }
  fragment.append(text.slice(from));
  return fragment;
}
