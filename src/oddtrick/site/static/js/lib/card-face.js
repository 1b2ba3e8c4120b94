// Lays out a card from the drawings in the card-art.svg sprite, which the page includes once.

import { make } from "./dom.js";
import { face, spoken } from "./text.js";

const HALF_TURN = "rotate(180 50 70)";

/** @typedef {[x: number, y: number]} Point */

/** @type {(y: number) => Point[]} */
const pair = (y) => [
  [37.5, y],
  [62.5, y],
];

/** @type {(y: number) => Point[]} */
const single = (y) => [[50, y]];

const CORNERS = [...pair(24), ...pair(116)];
const SIX = [...CORNERS, ...pair(70)];
const FOUR_ROWS = [...pair(19), ...pair(53), ...pair(87), ...pair(121)];

/** @type {Record<string, Point[]>} */
const PIPS = {
  2: [...single(28), ...single(112)],
  3: [...single(28), ...single(70), ...single(112)],
  4: CORNERS,
  5: [...CORNERS, ...single(70)],
  6: SIX,
  7: [...SIX, ...single(47)],
  8: [...SIX, ...single(47), ...single(93)],
  9: [...FOUR_ROWS, ...single(70)],
  T: [...FOUR_ROWS, ...single(36), ...single(104)],
};

/**
 * What each court figure holds, by rank and then suit.
 * @type {Record<string, Record<string, string>>}
 */
const HELD = {
  K: { S: "sword", H: "sword", D: "sceptre", C: "sceptre" },
  Q: { S: "lily", H: "rose", D: "rose", C: "lily" },
  J: { S: "halberd", H: "halberd", D: "pennant", C: "pennant" },
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {string} name A drawing's id in the sprite, without the prefix.
 * @param {Record<string, string>} [attributes]
 */
function art(name, attributes) {
  return shape("use", { href: `#card-${name}`, ...attributes });
}

/** @type {(suit: string, x: number, y: number, scale: number, inverted?: boolean) => SVGElement} */
function pip(suit, x, y, scale, inverted = false) {
  const transform = `translate(${x} ${y}) scale(${inverted ? -scale : scale})`;
  return art(`pip-${suit}`, { transform });
}

/** @type {(rank: string, x: number, y: number, scale: number) => SVGElement} */
function letter(rank, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return art(`rank-${rank}`, { class: "face-rank", transform });
}

/**
 * The given pieces, and a copy of them for the player opposite.
 * @param {SVGElement[]} pieces
 */
function bothEnds(...pieces) {
  const upright = shape("g", {}, ...pieces);
  const inverted = shape("g", { transform: HALF_TURN });
  inverted.append(upright.cloneNode(true));
  return [upright, inverted];
}

/** @type {(suit: string, rank: string) => SVGElement[]} */
function court(suit, rank) {
  const looksLeft = suit === "H" || suit === "C";
  const figure = bothEnds(
    art(`robe-${rank}`),
    art(`head-${rank}`, looksLeft ? { transform: "matrix(-1 0 0 1 100 0)" } : {}),
    art(HELD[rank][suit]),
    art("hand"),
  );
  return [
    art("frame", { class: "face-panel" }),
    shape(
      "g",
      { class: "face-figure", "clip-path": "url(#card-frame-clip)" },
      ...figure,
      art("belt"),
    ),
    art("frame", { class: "face-frame" }),
    pip(suit, 50, 70, 0.44),
  ];
}

/** @type {(suit: string, rank: string) => SVGElement[]} */
function centre(suit, rank) {
  if (rank in HELD) return court(suit, rank);
  if (rank === "A") {
    return [
      suit === "S"
        ? art("ace", { transform: "translate(50 69) scale(0.94)" })
        : pip(suit, 50, 70, 2.3),
    ];
  }
  const scale = PIPS[rank].length <= 3 ? 1.25 : PIPS[rank].length <= 8 ? 0.98 : 0.88;
  return PIPS[rank].map(([x, y]) => pip(suit, x, y, scale, y > 70));
}

/**
 * @param {Record<string, string>} attributes
 * @param {SVGElement[]} printing
 */
function paper(attributes, ...printing) {
  return /** @type {SVGSVGElement} */ (
    shape(
      "svg",
      { class: "face", viewBox: "0 0 100 140", "aria-hidden": "true", ...attributes },
      shape("rect", { class: "face-paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 7 }),
      ...printing,
    )
  );
}

/**
 * Both the usual and the easy-to-see printing are drawn, so that CSS alone can choose.
 * @param {string} card Suit then rank ("SA", "HT", "C2"), or a joker ("BJ", "LJ").
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  const joker = card === "BJ" || card === "LJ";
  // A joker is indexed by its initial, with a star of its own in place of a suit.
  const [suit, rank] = joker ? [card, card[0]] : card;
  const picture = joker ? [art(`joker-${card}`, { class: "face-figure" })] : centre(suit, rank);
  const indices = bothEnds(letter(rank, 14.5, 8.5, 1), pip(suit, 14.5, 44.5, 0.9));
  return paper(
    joker ? { "data-joker": card } : { "data-suit": suit },
    shape("g", { class: "face-usual" }, ...picture, ...indices),
    shape("g", { class: "face-large" }, letter(rank, 26, 9.5, 1.7), pip(suit, 50, 86, 3.05)),
  );
}

/**
 * A card to look at, not to press.
 * @param {string} card
 * @param {string} [owner]
 */
export function shownCard(card, owner) {
  const label = spoken(owner ? `${owner}: ${face(card)}` : face(card));
  return make("span", { class: "card", role: "img", "aria-label": label }, cardFace(card));
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return paper({}, art("back"));
}
