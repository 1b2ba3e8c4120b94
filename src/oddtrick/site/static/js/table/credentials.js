/**
 * Which table this page sits at.
 *
 * Storage holds a seat's credentials for each game, and says which was played last. The tab's
 * history holds its own: that survives a reload when storage is blocked, lets tabs sit at different
 * tables, and keeps a side table from replacing the player's game. Those for tables shared with
 * friends are stored apart, by table, with the latest first. Those of every unfinished game are
 * also in a list, which is how one that was left or replaced is found again.
 */

import { address } from "../lib/addresses.js";
import { replaceState } from "../lib/history.js";
import { goTo } from "../lib/navigation.js";
import { load, save } from "../lib/storage.js";
import { unfinishedGame } from "./unfinished.js";

/** @import {SeatCredentials} from "../transport/types.js" */
/**
 * @typedef {object} SideTable a table that is not the player's own game. It is stored as `side`.
 * @property {"friend" | "retry" | "file" | "daily" | "shared" | "watch" | "drive"} purpose
 * @property {object} [request] the body that created it, and can again
 * @property {boolean} [fromReview] whether going back in the tab leads to a review
 * @property {string} [date] of the deal of the day
 * @property {number} [attempt] at the deal of the day
 */

const MARK = "#table=";
const WATCH = /^#watch=(\w{1,100})$/;
const CARRY_ON = /^#game=(\w{1,100})$/;
const HANDED_OVER = /^#seat=(\w{1,100})$/;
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

/** @returns {SideTable | null} */
export function keptSideTable() {
  return (carriedOn() ?? history.state)?.side ?? null;
}

/** @param {string} game */
export function credentialsFor(game) {
  return valid(load("tables")?.games?.[game]);
}

/** The latest table of each game. */
export const allOwnCredentials = () =>
  Object.values(load("tables")?.games ?? {}).flatMap((credentials) => valid(credentials) ?? []);

export function ownCredentials() {
  return credentialsFor(load("tables")?.last);
}

/** Whether the address names a table, to sit at or to watch. */
export const addressHasTable = () =>
  location.hash.startsWith(MARK) || WATCH.test(location.hash) || CARRY_ON.test(location.hash);

/** @returns {SeatCredentials | null} */
export function keptCredentials() {
  const watched = location.hash.match(WATCH)?.[1];
  if (watched) return { id: watched, token: "" };
  const [id, token] = location.hash.startsWith(MARK)
    ? location.hash.slice(MARK.length).split(".")
    : [];
  return valid({ id, token }) ?? valid(carriedOn()) ?? valid(history.state) ?? ownCredentials();
}

/**
 * @param {SeatCredentials} credentials
 * @param {string} game
 * @param {SideTable | null} side
 */
export function keepCredentials(credentials, game, side) {
  if (!credentials.token) return; // an onlooker's table stays in the address
  replaceState({ ...credentials, side }, location.pathname);
  if (side?.purpose === "shared") keepSharedCredentials(credentials);
  if (!side)
    save("tables", { last: game, games: { ...load("tables")?.games, [game]: credentials } });
}

/** @returns {SeatCredentials[]} */
function allSharedCredentials() {
  const stored = load("shared")?.tickets;
  return Array.isArray(stored) ? stored.flatMap((credentials) => valid(credentials) ?? []) : [];
}

/** @param {string} id */
export const sharedCredentials = (id) =>
  allSharedCredentials().find((credentials) => credentials.id === id) ?? null;

/** @param {SeatCredentials} credentials */
export function keepSharedCredentials({ id, token }) {
  const others = allSharedCredentials().filter((other) => other.id !== id);
  save("shared", { tickets: [{ id, token }, ...others].slice(0, SHARED_KEPT), offer: id });
}

/**
 * For one that no longer works. Returns whether it was kept.
 * @param {SeatCredentials} credentials
 */
export function forgetSharedCredentials({ id, token }) {
  if (sharedCredentials(id)?.token !== token) return false;
  save("shared", { ...load("shared"), tickets: allSharedCredentials().filter((t) => t.id !== id) });
  return true;
}

/** The shared table to offer the way back to: the latest, unless the player has declined it. */
export const offeredCredentials = () => sharedCredentials(load("shared")?.offer);

export function declineOffer() {
  save("shared", { tickets: allSharedCredentials() });
}

/**
 * The address hands the credentials over even where storage is blocked. The table page wipes it.
 * @param {SeatCredentials} credentials
 */
const tablePath = ({ id, token }) => `/${MARK}${id}.${token}`;

/** @param {SeatCredentials} credentials */
export const tableAddress = (credentials) => address(tablePath(credentials));

/** @param {SeatCredentials} credentials */
export const goToTable = (credentials) => goTo(tablePath(credentials));

/** The key that a table's link holds once a guest has been removed. It travels in the query. */
export const invitationKey = () => new URLSearchParams(location.search).get("invitation");

/** @param {string | null | undefined} key */
export const invitationQuery = (key) => (key ? `?${new URLSearchParams({ invitation: key })}` : "");

/** @param {SeatCredentials} credentials */
export const lobbyPath = ({ id, token }) =>
  `/t/${id}${sharedCredentials(id) ? "" : `#seat=${token}`}`;

/**
 * The reader's seat at the table whose lobby this page is.
 * @param {string} id
 * @returns {SeatCredentials | null}
 */
export function lobbyCredentials(id) {
  const token = location.hash.match(HANDED_OVER)?.[1];
  // At once, for people pass on what is in the address bar.
  if (token) replaceState({ token }, location.pathname);
  return (
    sharedCredentials(id) ?? (history.state?.token ? { id, token: history.state.token } : null)
  );
}

/** @param {SeatCredentials} credentials */
export function keepLobbyCredentials(credentials) {
  keepSharedCredentials(credentials);
  replaceState({ token: credentials.token });
}

/** @param {SeatCredentials} credentials */
export function forgetLobbyCredentials(credentials) {
  forgetSharedCredentials(credentials);
  replaceState(null);
}
