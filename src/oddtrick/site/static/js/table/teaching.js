/** Whether the Coach explains every trick: by default, in the player's first deal of a game. */

import { settings } from "../lib/settings.js";
import { load, save } from "../lib/storage.js";

const stored = load("learnt")?.games;
const learnt = new Set(Array.isArray(stored) ? stored : []);

/** @param {string} game */
export function isTeaching(game) {
  return settings.teach === "always" || (settings.teach === "first" && !learnt.has(game));
}

/** @param {string} game */
export function finishedADeal(game) {
  learnt.add(game);
  save("learnt", { games: [...learnt] });
}
