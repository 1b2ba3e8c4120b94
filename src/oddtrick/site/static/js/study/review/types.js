/**
 * What the server sends for a review. Position n is the deal after n moves, and page n shows it.
 * So the move with index n is made from position n, and is on the table on page n + 1.
 *
 * @import {NarratedPage} from "../../table/types.js"
 *
 * @typedef {object} Move
 * @property {string} [when] the point of the deal at which the page's move was made
 * @property {string} [chosen] the move's short name, if it was the seat's own and it had another
 * @property {string} [retry] the code of the deal before such a move
 *
 * @typedef {NarratedPage & Move} Page
 * @typedef {{label: string, note: string, most: number}} Measure what the chart counts
 *
 * @typedef {object} Review
 * @property {string} title
 * @property {string} trick_word
 * @property {string} seat
 * @property {Record<string, string>} seats the name of each that was dealt cards
 * @property {number} moves
 * @property {boolean} deal_over
 * @property {Measure | null} measure null if the seat had no part in any card play
 * @property {Page[]} pages
 *
 * @typedef {object} Decision
 * @property {number} index
 * @property {"forced" | "best" | "sound" | "mistake"} verdict
 * @property {string} label
 * @property {string | null} better
 * @property {string} advice
 * @property {{text: string, weight: number} | null} cost weight ranks costs of any unit
 * @property {string} reason
 * @property {string} figures
 * @property {string} aside why a move that the Coach faults is cleared, if it is
 * @property {{name: string, title: string} | null} lesson
 *
 * @typedef {{expected: (number | null)[], decision: Decision | null}} Piece
 * @typedef {{index: number, text: string}} Change a card after which best play gives another total
 * @typedef {{totals: (number | null)[], changes: Change[], note: string}} Hindsight
 */

export {};
