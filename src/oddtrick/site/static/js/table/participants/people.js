/** The people at a shared table: naming them, and changing who plays a seat. */

import { make } from "../../lib/dom.js";
import { queryFor } from "../lobby/invitation-key.js";
import { waitingRoom } from "../lobby/seat-ticket.js";
import { connection, latest, outbox } from "../play.js";

/** @import {Company, Sitter} from "../types.js" */

/** The strongest bot that needs no search, so it is always there and never slow. */
export const STAND_IN = "club";

/**
 * @param {Company} company
 * @param {string | null} seat
 */
export const sitterAt = ({ seats }, seat) => seats.find((sitter) => sitter.seat === seat);

/**
 * A person by name and by seat, because the Coach speaks of seats.
 * @param {Sitter} sitter
 * @returns {(Node | string)[]}
 */
export const named = ({ name, label }) => (name ? [make("bdi", {}, name), ` (${label})`] : [label]);

/**
 * Whether the table is waiting for the reader's own move.
 * @param {Company} company
 */
export function awaitsMe(company) {
  const me = sitterAt(company, company.seat);
  return Boolean(me && !me.stand_in && company.turn === me.seat);
}

export const invitation = () =>
  `/t/${connection.ticket?.id}${queryFor(latest?.company?.invitation)}`;

/** The invitation, for a player who gave up their seat here. One who was removed has none. */
let wayIn = "";

/** @param {string} id the table's */
export const wayBackIn = (id) => (wayIn.startsWith(`/t/${id}`) ? wayIn : null);

export function toWaitingRoom() {
  if (connection.ticket) location.replace(waitingRoom(connection.ticket));
}

/**
 * Returns the refusal, if there was one.
 * @param {string} seat
 * @param {string} player one of the seat's `choices`
 */
export function putInSeat(seat, player) {
  const mine = seat === latest?.company?.seat;
  if (mine && player === "open") wayIn = invitation();
  // Someone else's seat may change hands while the request is on its way.
  return outbox.send("seats", { seat, player, version: mine ? undefined : latest?.version });
}
