/** Adding finished deals and lessons to the player's progress, each only once, and adding it all up. */

import { stopBeingNew } from "../../table/newcomer.js";
import { isTakingCourse } from "../course/bookmark.js";
import { noteOwnDeal } from "./reviewed.js";
import { noteToday } from "./run.js";
import { progressStore } from "./store.js";

/** @import {DealEnding, DealTally} from "../../transport/types.js" */
/** @import {Counts, MarkKind} from "./schema.js" */
/** @typedef {{table: string, game: string, version: number}} FinishedDeal */

const DEALS_REMEMBERED = 50;

/** @param {FinishedDeal} deal */
const nameOf = ({ table, version }) => `${table}-${version}`;

/**
 * A deal that ended before now is not this visit's to count.
 * @param {string} table
 * @param {number} version
 */
export function arriveAt(table, version) {
  const { seenVersions, progress } = progressStore();
  seenVersions[table] ??= progress.counted[table] ?? version;
}

/**
 * @param {Counts} totals
 * @param {Counts} more
 */
function add(totals, more) {
  for (const [name, count] of Object.entries(more)) totals[name] = (totals[name] ?? 0) + count;
}

/**
 * @param {FinishedDeal} deal
 * @param {DealTally} tally
 * @param {DealEnding} ending
 */
export function countDeal(deal, tally, ending) {
  const { table, game, version } = deal;
  if (version <= progressStore().seenVersions[table]) return;
  progressStore().change((now) => {
    if (version <= now.counted[table]) return; // another tab was first
    noteToday(now);
    now.games[game] ??= { counts: {}, mistakes: {} };
    add(now.games[game].counts, tally.counts);
    add(now.games[game].mistakes, tally.mistakes);
    noteOwnDeal(now, { ...ending, game }, tally);
    const others = Object.entries(now.counted).filter(([other]) => other !== table);
    now.counted = { ...Object.fromEntries(others.slice(1 - DEALS_REMEMBERED)), [table]: version };
    const charted = ending.measurable && ending.charted; // so a skill figure is to follow
    if (charted) now.unmeasured = [...now.unmeasured, nameOf(deal)].slice(-DEALS_REMEMBERED);
  });
}

/**
 * @param {FinishedDeal} deal
 * @param {number} figure
 */
export function countSkill(deal, figure) {
  progressStore().change((now) => {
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
  const { progress } = progressStore();
  /** @type {{counts: Counts, mistakes: Counts}} */
  const sum = { counts: {}, mistakes: {} };
  for (const source of [progress.games, ...Object.values(progress.imported)]) {
    add(sum.counts, source[game]?.counts ?? {});
    add(sum.mistakes, source[game]?.mistakes ?? {});
  }
  return sum;
}

/** @param {MarkKind} kind */
export const marked = (kind) => new Set(progressStore().progress.marks[kind]);

/**
 * Tick a finished lesson, a solved puzzle or a famous deal.
 * @param {MarkKind} kind
 * @param {string} name of letters, digits, hyphens and underscores
 */
export function mark(kind, name) {
  if (!isTakingCourse()) stopBeingNew();
  progressStore().change((now) => {
    noteToday(now);
    now.marks[kind] = [...marked(kind).add(String(name))];
  });
}
