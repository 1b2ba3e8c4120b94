/** Help for beginners: the offer of the first course, and a Coach that explains every trick. */

import { settings } from "../lib/settings.js";
import { load, save } from "../lib/storage.js";

/** This visit's memory, for when storage is blocked. */
const visit = { welcomed: false, learnt: new Set() };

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
export function finishedADeal(game) {
  visit.learnt.add(game);
  save("learnt", { games: [...gamesLearnt()] });
}
