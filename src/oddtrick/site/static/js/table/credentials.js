/**
 * Which table this page sits at.
 *
 * Storage holds a ticket for each game, and says which was played last. The tab's history holds
 * its own: that survives a reload when storage is blocked, lets tabs sit at different tables,
 * and keeps a side table from replacing the player's game. Tickets for tables shared with
 * friends are stored apart, by table, with the latest first. Every unfinished game's ticket is
 * also in a list, which is how one that was left or replaced is found again.
 */

import { load, save } from "../lib/storage.js";
import { unfinishedGame } from "./unfinished/games.js";

/** @import {Side, SeatCredentials} from "./types.js" */

const MARK = "#table=";
const WATCH = /^#watch=(\w{1,100})$/;
const CARRY_ON = /^#game=(\w{1,100})$/;
const SHARED_KEPT = 30;

/**
 * @param {any} value
 * @returns {SeatCredentials | null}
 */
function valid(value) {
  const wellFormed = [value?.id, value?.token].every(
    (part) => typeof part === "string" && /^\w{1,100}$/.test(part),
  );
  return wellFormed ? { id: value.id, token: value.token } : null;
}

const carriedOn = () => unfinishedGame(location.hash.match(CARRY_ON)?.[1]);

/** @returns {Side | null} */
export function keptSide() {
  return (carriedOn() ?? history.state)?.side ?? null;
}

/** @param {string} game */
export function ticketFor(game) {
  return valid(load("tables")?.games?.[game]);
}

/** The latest table of each game. */
export const ownTickets = () =>
  Object.values(load("tables")?.games ?? {}).flatMap((ticket) => valid(ticket) ?? []);

export function ownTicket() {
  return ticketFor(load("tables")?.last);
}

/** Whether the address names a table, to sit at or to watch. */
export const addressHasTable = () =>
  location.hash.startsWith(MARK) || WATCH.test(location.hash) || CARRY_ON.test(location.hash);

/** @returns {SeatCredentials | null} */
export function keptTicket() {
  const watched = location.hash.match(WATCH)?.[1];
  if (watched) return { id: watched, token: "" };
  const [id, token] = location.hash.startsWith(MARK)
    ? location.hash.slice(MARK.length).split(".")
    : [];
  return valid({ id, token }) ?? valid(carriedOn()) ?? valid(history.state) ?? ownTicket();
}

/**
 * @param {SeatCredentials} ticket
 * @param {string} game
 * @param {Side | null} side
 */
export function keepTicket(ticket, game, side) {
  if (!ticket.token) return; // an onlooker's table stays in the address
  history.replaceState({ ...ticket, side }, "", location.pathname);
  if (side?.purpose === "shared") keepSharedTicket(ticket);
  if (!side) save("tables", { last: game, games: { ...load("tables")?.games, [game]: ticket } });
}

/** @returns {SeatCredentials[]} */
function sharedTickets() {
  const stored = load("shared")?.tickets;
  return Array.isArray(stored) ? stored.flatMap((ticket) => valid(ticket) ?? []) : [];
}

/** @param {string} id */
export const sharedTicket = (id) => sharedTickets().find((ticket) => ticket.id === id) ?? null;

/** @param {SeatCredentials} ticket */
export function keepSharedTicket({ id, token }) {
  const others = sharedTickets().filter((other) => other.id !== id);
  save("shared", { tickets: [{ id, token }, ...others].slice(0, SHARED_KEPT), offer: id });
}

/**
 * For one that no longer works. Returns whether it was kept.
 * @param {SeatCredentials} ticket
 */
export function forgetSharedTicket({ id, token }) {
  if (sharedTicket(id)?.token !== token) return false;
  save("shared", { ...load("shared"), tickets: sharedTickets().filter((t) => t.id !== id) });
  return true;
}

/** The shared table to offer the way back to: the latest, unless the player has declined it. */
export const offeredTicket = () => sharedTicket(load("shared")?.offer);

export function declineOffer() {
  save("shared", { tickets: sharedTickets() });
}

/**
 * The address hands the ticket over even where storage is blocked. The table page wipes it.
 * @param {SeatCredentials} ticket
 */
export const tableAddress = ({ id, token }) => `/${MARK}${id}.${token}`;

/** @param {SeatCredentials} ticket */
export const goToTable = (ticket) => location.assign(tableAddress(ticket));
