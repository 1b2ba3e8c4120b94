/** Help for beginners: the offer of the first course, and a Coach that explains every trick. */

import { settings } from "../lib/settings.js";
import { load, save } from "../lib/storage.js";

/** This visit's memory, for when storage is blocked. */
const visit = { welcomed: false, learnt: new Set(), deals: new Map() };
/** @type {Record<string, number>} kinds of remark that end after so many deals of a game */
const BASICS = { cause: 3, custom: 5 };
const MOST_COUNTED = Math.max(...Object.values(BASICS));

/** Finishing a deal, or doing without the beginner's settings, shows that a player is not new. */
export function isNew() {
  const outgrown = load("learnt") || settings.teach === "never" || settings.wording === "club";
  return !(visit.welcomed || load("welcomed") || outgrown);
}

export function stopBeingNew() {
  visit.welcomed = true;
  save("welcomed", {});
}

function gamesLearnt() {
  const stored = load("learnt")?.games;
  return new Set([...(Array.isArray(stored) ? stored : []), ...visit.learnt]);
}

/** @param {string} game */
export const hasFinishedADeal = (game) => gamesLearnt().has(game);

/**
 * Whether the Coach explains every trick: by default, in the player's first deal of a game.
 * @param {string} game
 */
export function isTeaching(game) {
  return settings.teach === "always" || (settings.teach === "first" && !gamesLearnt().has(game));
}

/** @param {string} game */
function dealsFinished(game) {
  const stored = load("learnt")?.deals?.[game];
  return Math.max(Number.isInteger(stored) ? stored : 0, visit.deals.get(game) ?? 0);
}

/**
 * Whether the player still needs a kind of remark.
 * @param {string} game
 * @param {string} kind
 */
export function needsRemark(game, kind) {
  if (isTeaching(game)) return true;
  return kind !== "routine" && !(kind in BASICS && dealsFinished(game) >= BASICS[kind]);
}

/**
 * @param {string} game
 * @param {boolean} justNow false if the page has only caught up with it
 */
export function finishedADeal(game, justNow) {
  visit.learnt.add(game);
  visit.deals.set(game, Math.min(dealsFinished(game) + Number(justNow), MOST_COUNTED));
  const games = [...gamesLearnt()];
  save("learnt", { games, deals: Object.fromEntries(games.map((g) => [g, dealsFinished(g)])) });
}
