/**
 * What is kept of a player's progress. docs/progress.md describes each part.
 *
 * @typedef {import("../../table/types.js").Counts} Counts
 * @typedef {Record<string, {counts: Counts, mistakes: Counts}>} Totals by game
 * @typedef {[number, number]} Point when a deal ended, in ms since 1970, and its skill figure
 * @typedef {{attempt: number, made: number, worth: number, hints: number, take_backs: number}} DayResult
 * @typedef {"lessons" | "puzzles" | "famous"} MarkKind
 *
 * @typedef {object} Achievements the parts that are the same in storage and in a file
 * @property {Record<string, Point[]>} skill by game, the oldest first
 * @property {Record<string, string[]>} marks by kind
 * @property {Counts} attempts by date, how often the deal of the day was begun
 * @property {Record<string, DayResult>} days by date, the first attempt that was finished
 *
 * @typedef {object} Ledger
 * @property {string} source a random name for `games`, so that no import adds them twice
 * @property {Totals} games what was played here
 * @property {Record<string, Totals>} imported by source, what was played elsewhere
 * @property {Counts} counted by table, the last version added, so that nothing is added twice; and by
 *   date and table, which attempt at the deal of the day it is
 * @property {string[]} unmeasured counted deals whose skill figure has yet to arrive
 *
 * @typedef {Achievements & Ledger} Progress
 * @typedef {Achievements & {totals: Record<string, Totals>}} ProgressFile totals are by source
 *
 * @typedef {object} Visit progress that is not kept for good, as a tab holds it and passes it on
 * @property {Progress} progress
 * @property {number} changedAt
 * @property {number} erasedAt what a tab last changed before this is not taken from it
 * @property {boolean} offered whether keeping it has been offered
 *
 * @typedef {object} Luck the answer of `POST /api/luck`
 * @property {string} unit
 * @property {number} worth
 * @property {number} made
 * @property {number} skill
 * @property {number[]} replays
 * @property {string} text
 * @property {string} method
 */

export {};
