/**
 * What `halls/printing.py` sends.
 *
 * @typedef {import("../types.js").Heading} Heading
 *
 * @typedef {object} Totals a player's, or a fixed pair's
 * @property {number} id
 * @property {string[]} names
 * @property {string} category
 * @property {boolean} has_left
 * @property {(string | null)[]} halves_text null while a paper card's is missing
 * @property {string} total_text
 *
 * @typedef {object} Start
 * @property {number} hand their first
 * @property {boolean} sits_out
 * @property {number | null} table
 * @property {[import("../types.js").Seat, string][]} seats with each one's letter
 *
 * @typedef {{table: number | null, bye: boolean, score_text?: string, total_text?: string}} Line
 * @typedef {Totals & {start: Start, lines: Line[]}} Card on paper it has no lines
 * @typedef {(string | null)[]} Schedule each hand's trumps, or null if they are yet to be drawn
 * @typedef {Heading & {schedule: Schedule, cards: Card[]}} ScoreCards
 *
 * @typedef {{who: string, to: number, unless: string}} Move
 * @typedef {{table: number, moves: Move[], code: string | null}} TableCard its code is an SVG
 * @typedef {{first_roles: Record<string, string>, customs: string[]}} AtEveryTable
 * @typedef {Heading & AtEveryTable & {cards: TableCard[]}} TableCards
 *
 * @typedef {import("../types.js").Prize & {note: string}} Award
 * @typedef {Totals & {rank: number | null}} Row
 * @typedef {Heading & {status: string, after: number, rows: Row[], prizes: Award[]}} Results
 */

export {};
