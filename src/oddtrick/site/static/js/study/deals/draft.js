/** The deal that is being entered. The browser keeps it, so that a reload or Back loses nothing. */

import { load, save } from "../../lib/storage.js";

/** @typedef {{title: string, pack: string[], hand_size: number, trumps: string[]}} EnterableGame */

/**
 * @typedef {object} DraftFields
 * @property {string} game
 * @property {number} size of each hand
 * @property {Record<string, string>} holders each card given out so far, and its seat
 * @property {string} seat who gets the next card
 * @property {string} dealer
 * @property {string} trumps empty until chosen
 * @property {string} turn_up empty if it is not known
 * @property {string[]} moves
 */

/**
 * @template T
 * @param {unknown} value
 * @param {T[]} allowed the first is the default
 */
const oneOf = (value, allowed) => allowed.find((choice) => choice === value) ?? allowed[0];

export class Draft {
  /** Read it freely, but alter it only through `change`. */
  fields;
  #games;

  /**
   * @param {Record<string, EnterableGame>} games
   * @param {Record<string, string>} names of the seats, clockwise
   */
  constructor(games, names) {
    this.#games = games;
    this.names = names;
    this.seats = Object.keys(names);
    this.fields = this.#consistent(load("entry") ?? {});
  }

  /** @param {Partial<DraftFields>} changes */
  change(changes) {
    this.fields = this.#consistent({ ...this.fields, ...changes });
    save("entry", this.isBegun ? this.fields : null);
  }

  get isBegun() {
    return Object.keys(this.fields.holders).length > 0;
  }

  get game() {
    return this.#games[this.fields.game];
  }

  get spareCards() {
    return this.game.pack.filter((card) => !this.fields.holders[card]);
  }

  /** @param {string} seat */
  handOf(seat) {
    const { holders } = this.fields;
    return Object.keys(holders).filter((card) => holders[card] === seat);
  }

  /** @param {string} seat */
  roomIn(seat) {
    return this.fields.size - this.handOf(seat).length;
  }

  /** Fill every hand from the spare cards, at random. */
  dealTheRest() {
    const [spare, holders] = [this.spareCards, { ...this.fields.holders }];
    for (const seat of this.seats) {
      for (let wanted = this.roomIn(seat); wanted > 0 && spare.length > 0; wanted--) {
        holders[spare.splice(Math.floor(Math.random() * spare.length), 1)[0]] = seat;
      }
    }
    this.change({ holders });
  }

  /** What has still to be entered, or nothing. */
  get missing() {
    const { size, trumps } = this.fields;
    const held = (/** @type {string} */ seat) => this.handOf(seat).length;
    const uneven = this.seats.filter((seat) => held(seat) !== size);
    const counts = uneven.map((seat) => `${this.names[seat]} has ${held(seat)}`).join(", ");
    const needs = `${size} ${size > 1 ? "cards" : "card"}`;
    const equal = this.isBegun && new Set(this.seats.map(held)).size === 1;
    const ending = equal ? " For an ending, change “Cards in each hand”." : "";
    if (counts) return `Each hand needs ${needs}, but ${counts}.${ending}`;
    return this.game.trumps.length && !trumps ? "Choose trumps first." : "";
  }

  /** @param {string[]} [moves] */
  asRequest(moves = this.fields.moves) {
    const { game, dealer, trumps, turn_up } = this.fields;
    const hands = Object.fromEntries(this.seats.map((seat) => [seat, this.handOf(seat)]));
    return { game, hands, dealer, moves, ...(turn_up ? { turn_up } : trumps && { trumps }) };
  }

  /**
   * Fields that hang together, whatever was stored or changed.
   * @param {Record<string, any>} given
   * @returns {DraftFields}
   */
  #consistent(given) {
    const game = oneOf(given.game, ["classic", ...Object.keys(this.#games)]);
    const { pack, trumps: suits } = this.#games[game];
    const held = pack.filter((card) => this.seats.includes(given.holders?.[card]));
    const dealer = oneOf(given.dealer, ["E", ...this.seats]);
    const trumps = oneOf(given.trumps, ["", ...suits]);
    const turnable = held.filter((card) => given.holders[card] === dealer && card[0] === trumps);
    return {
      game,
      size: oneOf(given.size, handSizes(this.#games[game])),
      holders: Object.fromEntries(held.map((card) => [card, given.holders[card]])),
      seat: oneOf(given.seat, this.seats),
      dealer,
      trumps,
      turn_up: oneOf(given.turn_up, ["", ...turnable]),
      moves: Array.isArray(given.moves) ? given.moves.map(String) : [],
    };
  }
}

/** @param {EnterableGame} game */
export const handSizes = ({ hand_size: full }) =>
  Array.from({ length: full }, (_, fewer) => full - fewer);
