/** Adding one lot of progress to another. It takes nothing away, and twice is the same as once. */

/** @import {Counts, Point, Progress, ProgressFile, Totals} from "./schema.js" */

/** Two tabs at one table each note its figure, a moment apart. */
const SAME_DEAL_MS = 5000;
const MOST_DRILLS = 50;
const MOST_OWN_DEALS = 200;

/**
 * @param {Progress} progress
 * @returns {ProgressFile}
 */
export function asFile(progress) {
  const { source, games, imported, skill, marks, drills, tries, played, attempts, days } = progress;
  const totals = Object.keys(games).length ? { ...imported, [source]: games } : imported;
  return { totals, skill, marks, drills, tries, played, attempts, days };
}

/**
 * @param {Counts} mine
 * @param {Counts} theirs
 */
function raise(mine, theirs) {
  for (const [name, count] of Object.entries(theirs)) mine[name] = Math.max(count, mine[name] ?? 0);
}

/**
 * One source's totals only ever grow, so the greater is the later.
 * @param {Totals} mine
 * @param {Totals} theirs
 */
function raiseTotals(mine, theirs) {
  for (const [game, { counts, mistakes }] of Object.entries(theirs)) {
    mine[game] ??= { counts: {}, mistakes: {} };
    raise(mine[game].counts, counts);
    raise(mine[game].mistakes, mistakes);
  }
}

/**
 * @param {Point[]} mine
 * @param {Point[]} theirs
 */
function mergedPoints(mine, theirs) {
  const times = new Set(mine.map(([time]) => time));
  const isKnown = (/** @type {Point} */ [time, figure]) =>
    times.has(time) || mine.some(([at, my]) => my === figure && Math.abs(at - time) < SAME_DEAL_MS);
  return [...mine, ...theirs.filter((point) => !isKnown(point))].sort(([a], [b]) => a - b);
}

/**
 * Those that have retired go, and then the oldest. Of two times for one drill, the later stands.
 * @param {Progress} mine
 * @param {Progress["drills"]} drills
 */
export function mergeDrills(mine, drills) {
  for (const [name, drill] of Object.entries(drills)) {
    if (drill.due > (mine.drills[name]?.due ?? -1)) mine.drills[name] = drill;
  }
  const retired = new Set(mine.marks.drills);
  const left = Object.entries(mine.drills).filter(([name]) => !retired.has(name));
  left.sort(([, a], [, b]) => a.made - b.made);
  mine.drills = Object.fromEntries(left.slice(-MOST_DRILLS));
}

/**
 * @param {Progress} mine
 * @param {Progress["ownDeals"]} deals
 */
export function mergeOwnDeals(mine, deals) {
  for (const [name, deal] of Object.entries(deals)) {
    if (!mine.ownDeals[name]?.reviewed) mine.ownDeals[name] = deal;
  }
  mine.ownDeals = Object.fromEntries(Object.entries(mine.ownDeals).slice(-MOST_OWN_DEALS));
}

/**
 * @param {Progress} mine
 * @param {ProgressFile} file
 */
export function mergeFile(mine, file) {
  for (const [source, totals] of Object.entries(file.totals)) {
    if (source !== mine.source) mine.imported[source] ??= {};
    raiseTotals(mine.imported[source] ?? mine.games, totals);
  }
  for (const part of /** @type {const} */ (["skill", "tries"])) {
    for (const [name, points] of Object.entries(file[part])) {
      mine[part][name] = mergedPoints(mine[part][name] ?? [], points);
    }
  }
  mine.played = [...new Set([...file.played, ...mine.played])].sort();
  for (const [kind, names] of Object.entries(file.marks)) {
    mine.marks[kind] = [...new Set([...names, ...(mine.marks[kind] ?? [])])].sort();
  }
  mergeDrills(mine, file.drills);
  raise(mine.attempts, file.attempts);
  mine.days = { ...file.days, ...mine.days };
}

/**
 * @param {Progress} mine
 * @param {Progress} theirs from this browser, so it knows which of its tables are counted
 */
export function mergeProgress(mine, theirs) {
  mergeFile(mine, asFile(theirs));
  // A deal that they have counted and no longer wait for has its figure, which has just been merged.
  mine.unmeasured = mine.unmeasured.filter((deal) => {
    const [, table = "", version] = deal.match(/(.*)-(\d+)$/) ?? [];
    return theirs.unmeasured.includes(deal) || !(theirs.counted[table] >= Number(version));
  });
  raise(mine.counted, theirs.counted);
  mergeOwnDeals(mine, theirs.ownDeals);
}
