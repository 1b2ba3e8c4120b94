/**
 * What progress must look like, in storage and in a file. docs/progress.md describes each part.
 *
 * @typedef {Record<string, number>} Counts
 * @typedef {Record<string, {counts: Counts, mistakes: Counts}>} Totals by game
 * @typedef {[number, number]} Point when a deal ended, in ms since 1970, and its skill figure
 * @typedef {{attempt: number, made: number, worth: number, hints: number, take_backs: number}} DayResult
 * @typedef {{game: string, deal: string, made: number, due: number}} Drill the code of a deal as far as
 *   the player's mistake, when that was found, and when it is to be asked. Times are in ms since 1970.
 * @typedef {{game: string, chosen: number[], faulted: number[], reviewed: boolean}} OwnDeal the indexes
 *   of the moves that the player chose, and of those among them that the Coach counted as mistakes
 * @typedef {"lessons" | "puzzles" | "famous" | "course"} MarkKind
 *
 * @typedef {object} Achievements the parts that are the same in storage and in a file
 * @property {Record<string, Point[]>} skill by game, the oldest first
 * @property {Record<string, string[]>} marks by kind
 * @property {Record<string, Drill>} drills by name. One that has retired is named in `marks.drills`.
 * @property {Record<string, Point[]>} tries by puzzle, when each try ended and how well, from 0 to 1
 * @property {string[]} played the dates on which the player played, by the player's own calendar
 * @property {Counts} attempts by date, how often the deal of the day was begun
 * @property {Record<string, DayResult>} days by date, the first attempt that was finished
 *
 * @typedef {object} LocalRecords
 * @property {string} source a random name for `games`, so that no import adds them twice
 * @property {Totals} games what was played here
 * @property {Record<string, Totals>} imported by source, what was played elsewhere
 * @property {Counts} counted by table, the last version added, so that nothing is added twice; and by
 *   date and table, which attempt at the deal of the day it is
 * @property {string[]} unmeasured counted deals whose skill figure has yet to arrive
 * @property {Record<string, OwnDeal>} ownDeals by name, the latest counted deals, whose reviews count too
 *
 * @typedef {Achievements & LocalRecords} Progress
 * @typedef {Achievements & {totals: Record<string, Totals>}} ProgressFile totals are by source
 *
 * @typedef {object} Visit progress that is not kept for good, as a tab holds it and passes it on
 * @property {Progress} progress
 * @property {number} changedAt
 * @property {number} erasedAt what a tab last changed before this is not taken from it
 * @property {boolean} offered whether keeping it has been offered
 */

import { isDate } from "../../lib/format.js";

/**
 * It returns as much of a value as is valid, and tells `fault` where the rest was.
 * @typedef {(value: any, path: string, fault: (path: string, why: string) => void) => any} Validator
 */

/** The most entries in any one list or map. Past that, the oldest go. */
const MOST_ENTRIES = 5000;
const LARGEST_FIGURE = 1000;
const LARGEST_COUNT = 1e9;
const LATEST_TIME = 8.64e15;
const DEAL_CODE = /^[\w-]{1,4000}$/;

/** @param {unknown} value */
const isName = (value) =>
  typeof value === "string" && /^[\w-]{1,100}$/.test(value) && !(value in Object.prototype);
/** @param {unknown} value */
const isObject = (value) => value instanceof Object && !Array.isArray(value);
/** @param {any} value */
const isFigure = (value) => Number.isFinite(value) && Math.abs(value) <= LARGEST_FIGURE;
/** @type {(value: any, most: number) => boolean} */
const isWhole = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

/** @type {(wanted: string, test: (value: any) => boolean) => Validator} */
const single = (wanted, test) => (value, path, fault) =>
  test(value) ? value : void fault(path, `is not ${wanted}`);

/** @type {(validate: Validator) => Validator} */
const listOf =
  (validate) =>
  (value = [], path, fault) => {
    if (!Array.isArray(value)) fault(path, "is not a list");
    return bounded(Array.isArray(value) ? value : [], path, fault)
      .map((item, place) => validate(item, `${path}/${place + 1}`, fault))
      .filter((item) => item !== undefined);
  };

/** @type {(validate: Validator, isKey?: (key: string) => boolean) => Validator} */
const mapOf =
  (validate, isKey = isName) =>
  (value = {}, path, fault) => {
    if (!isObject(value)) fault(path, "is not a set of named entries");
    const entries = bounded(isObject(value) ? Object.entries(value) : [], path, fault)
      .filter(([key]) => isKey(key) || fault(path, "has an entry with an unusable name"))
      .map(([key, item]) => [key, validate(item, `${path}/${key}`, fault)]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  };

/** @type {(validators: Record<string, Validator>) => Validator} */
const fields = (validators) => (value, path, fault) => {
  if (!isObject(value)) return void fault(path, "is not a set of named entries");
  const entries = Object.entries(validators).map(([key, validate]) => [
    key,
    validate(value[key], path ? `${path}/${key}` : key, fault),
  ]);
  return entries.every(([, item]) => item !== undefined) ? Object.fromEntries(entries) : undefined;
};

/** @type {(items: any[], path: string, fault: Parameters<Validator>[2]) => any[]} */
function bounded(items, path, fault) {
  if (items.length > MOST_ENTRIES) fault(path, `has more than ${MOST_ENTRIES} entries`);
  return items.slice(-MOST_ENTRIES);
}

const name = single("a name", isName);
const count = single("a count", (value) => isWhole(value, LARGEST_COUNT));
const figure = single("a figure", isFigure);
const point = single(
  "a time and a figure",
  (pair) => pair?.length === 2 && isWhole(pair[0], LATEST_TIME) && isFigure(pair[1]),
);
const time = single("a time", (value) => isWhole(value, LATEST_TIME));
const code = single("a deal's code", (value) => typeof value === "string" && DEAL_CODE.test(value));
const ownDeal = fields({
  game: name,
  chosen: listOf(count),
  faulted: listOf(count),
  reviewed: (value) => value === true,
});
const totals = mapOf(fields({ counts: mapOf(count), mistakes: mapOf(count) }));
const day = fields({ attempt: count, made: count, worth: figure, hints: count, take_backs: count });
const achievements = {
  skill: mapOf(listOf(point)),
  marks: mapOf(listOf(name)),
  drills: mapOf(fields({ game: name, deal: code, made: time, due: time })),
  tries: mapOf(listOf(point)),
  played: listOf(single("a date", (value) => typeof value === "string" && isDate(value))),
  attempts: mapOf(count, isDate),
  days: mapOf(day, isDate),
};
const stored = fields({
  source: (value) => (isName(value) ? value : randomName()),
  games: totals,
  imported: mapOf(totals),
  counted: mapOf(count),
  unmeasured: listOf(name),
  ownDeals: mapOf(ownDeal),
  ...achievements,
});
const file = fields({ totals: mapOf(totals), ...achievements });

function randomName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Whatever is valid in stored progress. From nothing, a fresh start.
 * @param {object | null} value
 * @returns {Progress}
 */
export const validProgress = (value) => stored(value ?? {}, "", () => {});

/**
 * @param {Record<string, any>} value
 * @returns {Visit}
 */
export const validVisit = ({ progress, changedAt, erasedAt, offered }) => ({
  progress: validProgress(isObject(progress) ? progress : null),
  changedAt: isWhole(changedAt, LATEST_TIME) ? changedAt : 0,
  erasedAt: isWhole(erasedAt, LATEST_TIME) ? erasedAt : 0,
  offered: offered === true,
});

/**
 * @param {object} value
 * @param {Parameters<Validator>[2]} fault
 * @returns {ProgressFile}
 */
export const checkedFile = (value, fault) => file(value, "", fault);
