/**
 * What `tables/exercises.py` sends.
 *
 * @typedef {import("../../table/types.js").Scene & {past_tricks: string[]}} ExerciseScene
 * @typedef {{moves: string[], answered: number}} Place sent back with the next answer
 *
 * @typedef {object} ExerciseFrame
 * @property {"deal" | "move" | "words" | "hint" | "back" | "result"} kind
 * @property {ExerciseScene} scene
 * @property {string} text for the bubble; if empty, what is there stays
 * @property {boolean} waits for a tap, before the next frame
 * @property {boolean} [asks] the text sets a question
 * @property {string} [announcement]
 * @property {string | null} [hint] a card to mark
 *
 * @typedef {object} Response
 * @property {"right" | "wrong" | "allowed" | null} verdict
 * @property {ExerciseFrame[]} frames
 * @property {Place} place
 * @property {boolean} over
 * @property {string[]} [remember] a lesson's summing up, sent at its very end
 *
 * @typedef {{misses: number, hints: number, shown: number, place: Place, remember?: string[]}} Outcome
 */

export {};
