/** The games that the player has begun and not finished, each with its credentials, the latest first. */

import { address } from "../lib/addresses.js";
import { dateInWords, isDate } from "../lib/format.js";
import { load, save, watch } from "../lib/storage.js";
import { asApiError, askTable } from "../transport/api.js";

/** @import {SideTable} from "./credentials.js" */
/** @import {Feed, MatchSummary, ScoreCell, SeatCredentials} from "../transport/types.js" */
/**
 * @typedef {object} GameState
 * @property {SideTable | null} side
 * @property {string} title the game's
 * @property {number} version the table's
 * @property {number} at when that version was first seen, in ms since 1970
 * @property {number} deals those finished
 * @property {number} cards those in the player's hand
 * @property {string[]} [score] a line for each of the scoreboard's scores
 * @property {boolean} [declined] whether the player has hidden the reminder of it
 *
 * @typedef {SeatCredentials & GameState} Unfinished
 */

const MOST_KEPT = 200;

/** @type {Record<string, string>} the tables that are listed. A trial drive has its own way back. */
const KINDS = {
  own: "Your game",
  daily: "The deal of",
  file: "Your opened game",
  retry: "Your second try",
  friend: "A friend's deal",
  shared: "With friends",
};

/** @param {SideTable | null} side */
const purposeOf = (side) => side?.purpose ?? "own";

/** @param {any} game */
const isValid = (game) =>
  [game?.id, game?.token].every((part) => typeof part === "string" && /^\w{1,100}$/.test(part)) &&
  [game.at, game.deals, game.cards].every(Number.isFinite) &&
  (!game.score || game.score.every?.((/** @type {unknown} */ line) => typeof line === "string")) &&
  Object.hasOwn(KINDS, purposeOf(game.side)) &&
  (purposeOf(game.side) !== "daily" || isDate(game.side.date));

/** @returns {Unfinished[]} */
export function unfinishedGames() {
  const games = load("unfinished")?.games;
  return Array.isArray(games) ? games.filter(isValid) : [];
}

/** @param {string | undefined} id */
export const unfinishedGame = (id) => unfinishedGames().find((game) => game.id === id);

/** @param {string} id */
const allBut = (id) => unfinishedGames().filter((game) => game.id !== id);

/** @param {Unfinished} game */
export function listGame(game) {
  const games = [game, ...allBut(game.id)].sort((a, b) => b.at - a.at);
  save("unfinished", { games: games.slice(0, MOST_KEPT) });
}

/** @param {string} id */
export function unlistGame(id) {
  if (unfinishedGame(id)) save("unfinished", { games: allBut(id) });
}

/** @param {ScoreCell} cell */
const inWords = ({ label, figures }) =>
  `${label}: ${figures.map((figure) => figure.join(" ").trim()).join(", ")}`;

/**
 * List the table, or take it off the list, as its feed shows.
 * @param {SeatCredentials} credentials
 * @param {SideTable | null} side
 * @param {Feed} feed
 * @param {MatchSummary} match
 */
export function noteTable({ id, token }, side, feed, match) {
  const [scene, purpose, listed] = [feed.frames.at(-1)?.scene, purposeOf(side), unfinishedGame(id)];
  if (!scene || !Object.hasOwn(KINDS, purpose) || listed?.version === feed.version) return;
  const oneDeal = purpose === "retry" || purpose === "daily";
  // A table that came from a link or a file may have no other way back, even before a move.
  const begun = feed.has_moved || (!oneDeal && (match.sheet.length > 0 || side !== null));
  const awaitsScore = purpose === "daily" && listed;
  const out = scene.seats[0].out && purpose !== "shared";
  const over = oneDeal ? feed.deal_over && !awaitsScore : scene.result?.match_over || out;
  if (!begun || over) return unlistGame(id);
  listGame({
    id,
    token,
    // Only a single deal can be tried again, and the request for a whole match may be long.
    side: side && (oneDeal ? { ...side, fromReview: false } : { purpose: side.purpose }),
    title: match.title,
    version: feed.version,
    at: Date.now(),
    deals: match.sheet.length,
    cards: scene.hand.length,
    score: scene.scoreboard.filter(({ topic }) => topic === "score").map(inWords),
  });
}

/** @param {Unfinished} game */
export function nameOf({ side, title }) {
  const kind = KINDS[purposeOf(side)];
  return side?.date ? `${kind} ${dateInWords(side.date)}` : `${kind}: ${title}`;
}

/**
 * It holds no key, so it is safe in a link.
 * @param {Unfinished} game
 */
export const addressOf = ({ id }) => address(`/#game=${id}`);

/**
 * Call `listener` now, and whenever another page may have changed the list.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onUnfinished(listener, signal) {
  watch("unfinished", listener, signal);
  addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
  listener();
}

/**
 * Ask how one of the player's own games stands, and list it if it is unfinished. One that cannot
 * be read is left as it is.
 * @param {SeatCredentials | null} credentials
 */
export async function checkOwnGame(credentials) {
  if (!credentials || unfinishedGame(credentials.id)) return;
  try {
    const feed = await askTable(credentials, "feed");
    noteTable(credentials, null, feed, feed.match);
  } catch (error) {
    asApiError(error);
  }
}
