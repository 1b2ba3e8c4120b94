/** Those who move, score and win as one: a player, or a fixed pair. */

/** @import {OrganisersRoom, Player} from "../types.js" */

const NAMED_AT_MOST = 12;
const LIST = new Intl.ListFormat("en-GB");
const ALPHABET = new Intl.Collator("en-GB", { numeric: true });

/** @param {OrganisersRoom} room */
export const inPairs = (room) => room.settings.movement === "fixed_pairs";

/**
 * @param {OrganisersRoom} room
 * @param {number} id
 */
export function partyOf(room, id) {
  const first = id - (id % 2);
  return inPairs(room) ? room.players.slice(first, first + 2) : [room.players[id]];
}

/**
 * @param {OrganisersRoom} room
 * @param {number} id
 */
export const partyName = (room, id) => listed(partyOf(room, id).map(({ name }) => name));

/**
 * A pair goes by its first player.
 * @param {OrganisersRoom} room
 * @param {number} id
 */
export const headsParty = (room, id) => partyOf(room, id)[0].id === id;

/**
 * In alphabetical order.
 * @param {OrganisersRoom} room
 * @returns {Player[]}
 */
export function parties(room) {
  return room.players
    .filter(({ id }) => headsParty(room, id))
    .map((player) => ({ ...player, name: partyName(room, player.id) }))
    .sort((one, other) => ALPHABET.compare(one.name, other.name));
}

/** @param {string[]} items */
export function listed(items) {
  const others = items.length - NAMED_AT_MOST;
  return LIST.format(others > 1 ? [...items.slice(0, NAMED_AT_MOST), `${others} others`] : items);
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * Those whose name holds each word sought, whatever its accents. A whole name comes first.
 * @template {{name: string}} T
 * @param {T[]} people
 * @param {string} sought
 */
export function matching(people, sought) {
  const words = plain(sought).split(/\s+/);
  const isWhole = (/** @type {T} */ { name }) => Number(plain(name) === plain(sought));
  return people
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => isWhole(other) - isWhole(one));
}
