/** Where a hand's cards go: in one fan if each can be tapped surely, or else in two. */

/** @typedef {{card: string, suit: string | null}} Held */

/** As much of a card as a finger needs, in pixels. */
const SURE = 40;
/** Rather than leave less of each card than this, a freak hand is broken within a suit. */
const LEAST = 28;
const NARROWEST_CARD = 52;
/** The share of a card that shows when there is room to spare. */
const SPREAD = 0.58;

/**
 * How much of each card can show in a row, up to as much as a finger needs.
 * @param {number} cards
 * @param {number} width
 */
const showing = (cards, width) => Math.min(SURE, (width - NARROWEST_CARD) / Math.max(1, cards - 1));

/** @param {Held[][]} rows */
const longest = (rows) => Math.max(...rows.map((row) => row.length));

/**
 * Every way to share the suits between two rows. Those that keep them in order come first.
 * @param {Held[]} cards
 */
function breaksBetweenSuits(cards) {
  const suits = [...new Set(cards.map(({ suit }) => suit))];
  /** @param {number} mask a bit for each suit in the back row */
  const split = (mask) =>
    [1, 0].map((bit) => cards.filter(({ suit }) => ((mask >> suits.indexOf(suit)) & 1) === bit));
  const masks = Array.from({ length: 2 ** (suits.length - 1) - 1 }, (_, at) => 2 * at + 1);
  const evenestFirst = (/** @type {number[]} */ some) =>
    some.map(split).sort((one, other) => longest(one) - longest(other));
  const inOrder = masks.filter((mask) => (mask & (mask + 1)) === 0);
  return [inOrder, masks].flatMap(evenestFirst);
}

/**
 * @param {Held[]} cards sorted by suit
 * @param {number} width
 * @param {Held[][]} before the rows as they were: a suit stays in its row while it can
 * @returns {Held[][]} the back row first
 */
export function rowsFor(cards, width, before) {
  if (showing(cards.length, width) === SURE) return [cards];
  const kept = before.map((row) =>
    cards.filter(({ card }) => row.some((old) => old.card === card)),
  );
  const isWhole = kept.flat().length === cards.length && kept.every((row) => row.length);
  const ways = [...(isWhole && kept.length === 2 ? [kept] : []), ...breaksBetweenSuits(cards)];
  const room = (/** @type {Held[][]} */ rows) => showing(longest(rows), width);
  const [firstOfTheRoomiest] = ways.sort((one, other) => room(other) - room(one));
  if (firstOfTheRoomiest && room(firstOfTheRoomiest) >= LEAST) return firstOfTheRoomiest;
  const half = Math.ceil(cards.length / 2);
  return [cards.slice(0, half), cards.slice(half)];
}

/**
 * @param {Held[][]} rows
 * @param {number} width
 * @param {number} widestCard
 * @returns {{cardWidth: number, slots: {left: number, width: number, row: number, bend: number}[]}}
 *   a slot is the part of a card that shows, and its `bend` runs from −1 to 1 across the hand
 */
export function spread(rows, width, widestCard) {
  const spare = width - (longest(rows) - 1) * SURE;
  const cardWidth = Math.max(NARROWEST_CARD, Math.min(widestCard, spare));
  const slots = rows.flatMap(({ length }, row) => {
    const usual = Math.max(SURE + 4, cardWidth * SPREAD);
    const step = Math.min(usual, (width - cardWidth) / Math.max(1, length - 1));
    const start = (width - cardWidth - step * (length - 1)) / 2;
    return Array.from({ length }, (_, place) => ({
      left: start + place * step,
      width: place === length - 1 ? cardWidth : step,
      row,
      bend: ((place - (length - 1) / 2) * step * 2) / (width - cardWidth),
    }));
  });
  return { cardWidth, slots };
}
