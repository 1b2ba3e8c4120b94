/** A deal in print: the hands round a table, and the tricks in a list. */

import { cardFace } from "../../lib/card-face.js";
import { make } from "../../lib/dom.js";
import { AS_TEXT, face, rankOf, rich, SUIT_NAMES, SYMBOLS, spoken } from "../../lib/text.js";

/** @import {DiagramHand, DiagramTrick} from "../../transport/types.js" */

/** @param {string} card */
export const isJoker = (card) => !(card[0] in SYMBOLS);

/** @param {string[]} cards */
export const chips = (cards) => rich(cards.map(face).join(" "));

/**
 * @param {string} suit empty for the jokers
 * @param {string[]} cards
 * @param {Set<string>} played
 */
function suitLine(suit, cards, played) {
  const said = cards.map((card) => spoken(face(card)) + (played.has(card) ? " (played)" : ""));
  const ranks = cards.map((card) =>
    make(played.has(card) ? "s" : "span", {}, suit ? rankOf(card) : face(card).split(" ")[0]),
  );
  return make(
    "p",
    { "data-suit": suit, role: "img", "aria-label": said.join(", ") || `no ${SUIT_NAMES[suit]}` },
    make("b", {}, suit ? SYMBOLS[suit] + AS_TEXT : "Joker:"),
    make("span", {}, ...(ranks.length ? ranks : ["–"])),
  );
}

/**
 * @param {DiagramHand} hand
 * @param {Set<string>} played
 */
function handPanel({ seat, name, cards, dealer }, played) {
  const jokers = cards.filter(isJoker);
  const of = (/** @type {string} */ suit) => cards.filter((card) => card[0] === suit);
  return make(
    "div",
    { class: "printed-hand", "data-seat": seat },
    make("h2", {}, name, dealer && make("small", {}, " dealer")),
    ...Object.keys(SYMBOLS).map((suit) => suitLine(suit, of(suit), played)),
    jokers.length > 0 && suitLine("", jokers, played),
  );
}

/**
 * @param {HTMLElement} root
 * @param {DiagramHand[]} hands
 * @param {{turnUp?: string | null, played?: string[]}} [marks]
 */
export function drawDiagram(root, hands, { turnUp, played = [] } = {}) {
  root.replaceChildren(...hands.map((hand) => handPanel(hand, new Set(played))));
  if (!turnUp) return;
  const card = make("div", { role: "img", "aria-label": spoken(face(turnUp)) }, cardFace(turnUp));
  root.append(make("figure", {}, card, make("figcaption", {}, rich("[[turned up|turn-up]]"))));
}

/** @param {DiagramTrick} trick */
export function trickLine({ plays, winner }) {
  return plays.map(({ seat, card }) =>
    make(
      "span",
      { class: seat === winner ? "played won" : "played" },
      make("small", {}, seat),
      " ",
      chips([card]),
      make("span", { class: "unseen" }, seat === winner ? " wins. " : ". "),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {{calls: string[], tricks: DiagramTrick[]}} course the moves before the first card, and after
 */
export function drawCourse(root, { calls, tricks }) {
  const lines = tricks.map((trick) => make("li", {}, make("div", {}, ...trickLine(trick))));
  root.replaceChildren(
    calls.length ? make("p", { class: "small" }, rich(calls.join(" "))) : "",
    tricks.length ? make("ol", { class: "trick-list" }, ...lines) : "",
  );
}
