/** Adding finished deals to the player's progress, each only once, and adding it all up. */

import { change, onProgress, progress } from "./store.js";

/** @import {Counts, Tally} from "../../table/types.js" */
/** @typedef {{table: string, game: string, version: number}} Finished */

const DEALS_REMEMBERED = 50;

/** @type {Counts} by table, the last version not to add. Unlike progress, it outlasts Reset. */
const passed = {};

/** @param {Finished} deal */
const nameOf = ({ table, version }) => `${table}-${version}`;

/**
 * A deal that ended before now is not this visit's to count.
 * @param {string} table
 * @param {number} version
 */
export function arriveAt(table, version) {
  passed[table] ??= progress.counted[table] ?? version;
}

/**
 * @param {Counts} totals
 * @param {Counts} more
 */
function add(totals, more) {
  for (const [name, count] of Object.entries(more)) totals[name] = (totals[name] ?? 0) + count;
}

/**
 * @param {Finished} deal
 * @param {Tally} tally
 * @param {boolean} charted whether a skill figure is to follow
 */
export function countDeal(deal, tally, charted) {
  const { table, game, version } = deal;
  if (version <= passed[table]) return;
  change((now) => {
    if (version <= now.counted[table]) return; // another tab was first
    now.games[game] ??= { counts: {}, mistakes: {} };
    add(now.games[game].counts, tally.counts);
    add(now.games[game].mistakes, tally.mistakes);
    const others = Object.entries(now.counted).filter(([other]) => other !== table);
    now.counted = { ...Object.fromEntries(others.slice(1 - DEALS_REMEMBERED)), [table]: version };
    if (charted) now.unmeasured = [...now.unmeasured, nameOf(deal)].slice(-DEALS_REMEMBERED);
  });
}

/**
 * @param {Finished} deal
 * @param {number} figure
 */
export function countSkill(deal, figure) {
  change((now) => {
    if (!now.unmeasured.includes(nameOf(deal))) return;
    now.unmeasured = now.unmeasured.filter((other) => other !== nameOf(deal));
    now.skill[deal.game] = [...(now.skill[deal.game] ?? []), [Date.now(), figure]];
  });
}

/**
 * What was played here, and what was imported.
 * @param {string} game
 */
export function totalsOf(game) {
  /** @type {{counts: Counts, mistakes: Counts}} */
  const sum = { counts: {}, mistakes: {} };
  for (const source of [progress.games, ...Object.values(progress.imported)]) {
    add(sum.counts, source[game]?.counts ?? {});
    add(sum.mistakes, source[game]?.mistakes ?? {});
  }
  return sum;
}

onProgress(() => {
  for (const [table, version] of Object.entries(progress.counted)) {
    passed[table] = Math.max(version, passed[table] ?? 0);
  }
});
