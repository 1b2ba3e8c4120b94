/** Adding a review's mistakes to progress, once, if the deal and the seat were the player's own. */

import { mergeDrills, mergeOwnDeals } from "./merge.js";
import { progressStore } from "./store.js";

/** @import {DealTally, ReviewDecision} from "../../transport/types.js" */
/** @import {Progress} from "./schema.js" */
/** @typedef {{deal: string, seat: string}} PlayedDeal */

/** The kind under which a mistake that has none is counted. */
export const UNNAMED = "other";

/**
 * A short name for a long code: its FNV-1a hash.
 * @param {string} text
 */
function nameOf(text) {
  let hash = 0xcbf29ce484222325n;
  for (const letter of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return `d${hash.toString(36)}`;
}

/** @param {PlayedDeal} played */
const ownName = ({ deal, seat }) => nameOf(`${seat} ${deal}`);

/**
 * @param {Progress} progress
 * @param {PlayedDeal & {game: string}} played
 * @param {Pick<DealTally, "chosen" | "faulted">} tally
 */
export function noteOwnDeal(progress, played, { chosen, faulted }) {
  const own = { game: played.game, chosen, faulted, reviewed: false };
  mergeOwnDeals(progress, { [ownName(played)]: own });
}

/**
 * Each mistake becomes a drill if it can, and is counted unless the Coach counted it at the table.
 * @param {PlayedDeal} played
 * @param {ReviewDecision[]} decisions all of the seat's
 */
export function countReview(played, decisions) {
  const name = ownName(played);
  if (progressStore().progress.ownDeals[name]?.reviewed !== false) return;
  progressStore().change((now) => {
    const own = now.ownDeals[name];
    if (own?.reviewed !== false) return; // another tab was first
    own.reviewed = true;
    now.games[own.game] ??= { counts: {}, mistakes: {} };
    const [{ mistakes }, made] = [now.games[own.game], Date.now()];
    for (const { index, verdict, kind, drill } of decisions) {
      if (verdict !== "mistake" || !own.chosen.includes(index)) continue;
      const counted = kind ?? UNNAMED;
      if (!own.faulted.includes(index)) mistakes[counted] = (mistakes[counted] ?? 0) + 1;
      if (drill)
        mergeDrills(now, { [nameOf(drill)]: { game: own.game, deal: drill, made, due: made } });
    }
  });
}

/** @param {ReviewDecision[]} decisions */
export const drillsFrom = (decisions) =>
  decisions.filter(({ drill }) => drill && nameOf(drill) in progressStore().progress.drills);
