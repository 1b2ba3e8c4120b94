/**
 * What progress must look like, in storage and in a file.
 *
 * A shape returns as much of a value as is sound, and tells `fault` where the rest was.
 *
 * @typedef {(value: any, path: string, fault: (path: string, why: string) => void) => any} Shape
 */

import { isDate } from "../../lib/dates.js";

/** @import {Progress, ProgressFile, Visit} from "./types.js" */

/** The most entries in any one list or map. Past that, the oldest go. */
const MOST_ENTRIES = 5000;
const LARGEST_FIGURE = 1000;
const LARGEST_COUNT = 1e9;
const LATEST_TIME = 8.64e15;

/** @param {unknown} value */
const isName = (value) =>
  typeof value === "string" && /^[\w-]{1,100}$/.test(value) && !(value in Object.prototype);
/** @param {unknown} value */
const isObject = (value) => value instanceof Object && !Array.isArray(value);
/** @param {any} value */
const isFigure = (value) => Number.isFinite(value) && Math.abs(value) <= LARGEST_FIGURE;
/** @type {(value: any, most: number) => boolean} */
const isWhole = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

/** @type {(wanted: string, test: (value: any) => boolean) => Shape} */
const single = (wanted, test) => (value, path, fault) =>
  test(value) ? value : void fault(path, `is not ${wanted}`);

/** @type {(shape: Shape) => Shape} */
const listOf =
  (shape) =>
  (value = [], path, fault) => {
    if (!Array.isArray(value)) fault(path, "is not a list");
    return bounded(Array.isArray(value) ? value : [], path, fault)
      .map((item, place) => shape(item, `${path}/${place + 1}`, fault))
      .filter((item) => item !== undefined);
  };

/** @type {(shape: Shape, isKey?: (key: string) => boolean) => Shape} */
const mapOf =
  (shape, isKey = isName) =>
  (value = {}, path, fault) => {
    if (!isObject(value)) fault(path, "is not a set of named entries");
    const entries = bounded(isObject(value) ? Object.entries(value) : [], path, fault)
      .filter(([key]) => isKey(key) || fault(path, "has an entry with an unusable name"))
      .map(([key, item]) => [key, shape(item, `${path}/${key}`, fault)]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  };

/** @type {(shapes: Record<string, Shape>) => Shape} */
const fields = (shapes) => (value, path, fault) => {
  if (!isObject(value)) return void fault(path, "is not a set of named entries");
  const entries = Object.entries(shapes).map(([key, shape]) => [
    key,
    shape(value[key], path ? `${path}/${key}` : key, fault),
  ]);
  return entries.every(([, item]) => item !== undefined) ? Object.fromEntries(entries) : undefined;
};

/** @type {(items: any[], path: string, fault: Parameters<Shape>[2]) => any[]} */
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
const totals = mapOf(fields({ counts: mapOf(count), mistakes: mapOf(count) }));
const day = fields({ attempt: count, made: count, worth: figure, hints: count, take_backs: count });
const achievements = {
  skill: mapOf(listOf(point)),
  marks: mapOf(listOf(name)),
  attempts: mapOf(count, isDate),
  days: mapOf(day, isDate),
};
const stored = fields({
  source: (value) => (isName(value) ? value : randomName()),
  games: totals,
  imported: mapOf(totals),
  counted: mapOf(count),
  unmeasured: listOf(name),
  ...achievements,
});
const file = fields({ totals: mapOf(totals), ...achievements });

function randomName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Whatever is sound in stored progress. From nothing, a fresh start.
 * @param {object | null} value
 * @returns {Progress}
 */
export const soundProgress = (value) => stored(value ?? {}, "", () => {});

/**
 * @param {Record<string, any>} value
 * @returns {Visit}
 */
export const soundVisit = ({ progress, changedAt, erasedAt, offered }) => ({
  progress: soundProgress(isObject(progress) ? progress : null),
  changedAt: isWhole(changedAt, LATEST_TIME) ? changedAt : 0,
  erasedAt: isWhole(erasedAt, LATEST_TIME) ? erasedAt : 0,
  offered: offered === true,
});

/**
 * @param {object} value
 * @param {Parameters<Shape>[2]} fault
 * @returns {ProgressFile}
 */
export const checkedFile = (value, fault) => file(value, "", fault);
