/** Those who move, score and win as one: a player, or a fixed pair. */

import { byName, hasFixedPairs, withCommas } from "../format.js";

/** @import {DrivePlayer, OrganiserRoom} from "../../transport/types.js" */

const NAMED_AT_MOST = 12;

/**
 * @param {OrganiserRoom} room
 * @param {number} id
 */
export function partyOf(room, id) {
  const first = id - (id % 2);
  return hasFixedPairs(room) ? room.players.slice(first, first + 2) : [room.players[id]];
}

/**
 * @param {OrganiserRoom} room
 * @param {number} id
 */
export const partyName = (room, id) => listed(partyOf(room, id).map(({ name }) => name));

/**
 * A pair goes by its first player.
 * @param {OrganiserRoom} room
 * @param {number} id
 */
export const isFirstOfParty = (room, id) => partyOf(room, id)[0].id === id;

/**
 * @param {OrganiserRoom} room
 * @param {(player: DrivePlayer) => boolean} test
 */
export const partyNames = (room, test) =>
  room.players
    .filter((p) => test(p) && isFirstOfParty(room, p.id))
    .map(({ id }) => partyName(room, id));

/**
 * In alphabetical order.
 * @param {OrganiserRoom} room
 * @returns {DrivePlayer[]}
 */
export function parties(room) {
  const heads = room.players.filter(({ id }) => isFirstOfParty(room, id));
  return byName(heads.map((player) => ({ ...player, name: partyName(room, player.id) })));
}

/** @param {string[]} items */
export function listed(items) {
  const others = items.length - NAMED_AT_MOST;
  const some = others > 1 ? [...items.slice(0, NAMED_AT_MOST), `${others} others`] : items;
  return withCommas(some).join("");
}
