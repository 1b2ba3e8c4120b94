/** The deal that is being entered. The browser keeps it, so that a reload or Back loses nothing. */

import { find, findAll } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {number} size of each hand
 * @property {Record<string, string>} holders each card given out so far, and its seat
 * @property {string} seat who gets the next card
 * @property {string} dealer
 * @property {string} trumps empty until chosen
 * @property {string} turn_up empty if it is not known
 * @property {string[]} moves
 */

/** @type {Record<string, import("./types.js").EnterableGame>} */
const GAMES = JSON.parse(find("#entry").dataset.games ?? "");
const inputs = /** @type {HTMLInputElement[]} */ (findAll("[name=holder]"));
/** @type {Record<string, string>} the seats, clockwise */
export const NAMES = Object.fromEntries(
  inputs.map((input) => [input.value, input.parentElement?.textContent ?? ""]),
);
export const SEATS = Object.keys(NAMES);

/**
 * @template T
 * @param {unknown} value
 * @param {T[]} allowed the first is the default
 */
const oneOf = (value, allowed) => allowed.find((choice) => choice === value) ?? allowed[0];

/**
 * A draft that hangs together, whatever was stored or changed.
 * @param {Record<string, any>} given
 * @returns {Draft}
 */
function tidied(given) {
  const game = oneOf(given.game, ["classic", ...Object.keys(GAMES)]);
  const { pack, trumps: suits } = GAMES[game];
  const held = pack.filter((card) => SEATS.includes(given.holders?.[card]));
  const dealer = oneOf(given.dealer, ["E", ...SEATS]);
  const trumps = oneOf(given.trumps, ["", ...suits]);
  const turnable = held.filter((card) => given.holders[card] === dealer && card[0] === trumps);
  return {
    game,
    size: oneOf(given.size, sizesFor(game)),
    holders: Object.fromEntries(held.map((card) => [card, given.holders[card]])),
    seat: oneOf(given.seat, SEATS),
    dealer,
    trumps,
    turn_up: oneOf(given.turn_up, ["", ...turnable]),
    moves: Array.isArray(given.moves) ? given.moves.map(String) : [],
  };
}

/** @param {string} game */
export function sizesFor(game) {
  const full = GAMES[game].hand_size;
  return Array.from({ length: full }, (_, fewer) => full - fewer);
}

export let draft = tidied(load("entry") ?? {});

/** @param {Partial<Draft>} changes */
export function change(changes) {
  draft = tidied({ ...draft, ...changes });
  save("entry", isBegun() ? draft : null);
}

export const isBegun = () => Object.keys(draft.holders).length > 0;

export const gameEntered = () => GAMES[draft.game];

/** @param {string} seat */
export const handOf = (seat) =>
  Object.keys(draft.holders).filter((card) => draft.holders[card] === seat);

/** @param {string} seat */
export const room = (seat) => draft.size - handOf(seat).length;

export const spareCards = () => gameEntered().pack.filter((card) => !draft.holders[card]);

/** Fill every hand from the spare cards, at random. */
export function dealTheRest() {
  const [spare, holders] = [spareCards(), { ...draft.holders }];
  for (const seat of SEATS) {
    for (let wanted = room(seat); wanted > 0 && spare.length > 0; wanted--) {
      holders[spare.splice(Math.floor(Math.random() * spare.length), 1)[0]] = seat;
    }
  }
  change({ holders });
}

/** What has still to be entered, or nothing. */
export function whatIsMissing() {
  const uneven = SEATS.filter(room);
  const counts = uneven.map((seat) => `${NAMES[seat]} has ${handOf(seat).length}`).join(", ");
  const needs = `${draft.size} ${draft.size > 1 ? "cards" : "card"}`;
  const equal = isBegun() && new Set(SEATS.map((seat) => handOf(seat).length)).size === 1;
  const ending = equal ? " For an ending, change “Cards in each hand”." : "";
  if (counts) return `Each hand needs ${needs}, but ${counts}.${ending}`;
  return gameEntered().trumps.length && !draft.trumps ? "Choose trumps first." : "";
}

/**
 * The draft, as the server takes it.
 * @param {string[]} [moves]
 */
export function entryRequest(moves = draft.moves) {
  const { game, dealer, trumps, turn_up } = draft;
  const hands = Object.fromEntries(SEATS.map((seat) => [seat, handOf(seat)]));
  return { game, hands, dealer, moves, ...(turn_up ? { turn_up } : trumps && { trumps }) };
}
