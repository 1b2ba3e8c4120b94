/** Where a player goes, and what they are told, when their table or their seat is gone. */

import { forgetSharedTicket, ownTicket } from "./credentials.js";
import { unfinishedGame, unlistGame } from "./unfinished/games.js";

/** @import {ApiError} from "../transport/api.js" */
/** @import {Side, SeatCredentials} from "./types.js" */

const NOT_MY_SEAT = 403;

/**
 * Forget a ticket that no longer works. With no `next` ticket, a new table is needed.
 * @param {SeatCredentials} ticket
 * @param {Side | null} side
 * @param {ApiError} refusal
 */
export function giveUp(ticket, side, refusal) {
  if (unfinishedGame(ticket.id)?.token === ticket.token) unlistGame(ticket.id);
  const shared = forgetSharedTicket(ticket) || side?.purpose === "shared";
  const own = shared || side || !ticket.token ? ownTicket() : null;
  const next = own?.id === ticket.id ? null : own;
  const unseated = shared && refusal.status === NOT_MY_SEAT;
  let why = ticket.token ? "Your earlier table is no longer there" : "That table cannot be watched";
  if (unseated) why = "Your seat at the table with friends was opened for someone else";
  return { next, unseated, note: `${why}, so this is ${next ? "your own" : "a new"} game.` };
}
