/**
 * What the server sends. A file's own words (titles, notes and problems) are plain text; any other
 * text may hold `[[plain|club]]` wordings.
 *
 * @typedef {{seat: string, name: string, cards: string[], dealer: boolean}} Hand
 * @typedef {{plays: import("../../table/types.js").Play[], winner: string | null}} Trick
 * @typedef {{calls: string[], tricks: Trick[]}} Course the moves before the first card, and after
 *
 * @typedef {object} SheetFacts
 * @property {string} title the game's
 * @property {number} number which deal of the match this is, from 1
 * @property {number} deals
 * @property {string} dealt
 * @property {string} status
 * @property {Hand[]} hands as dealt
 * @property {string | null} turn_up
 * @property {string[]} undealt
 * @property {import("../../table/types.js").Gauge[]} gauges
 * @property {string[]} rules
 * @property {string} from_the_start a code
 * @property {string | null} as_played a code, if there are moves
 * @property {boolean} finished
 * @property {string | null} carry_on where the match would be taken up, if it can be
 * @property {{first: string | null, last: string | null, why_not: string | null}} solvable
 * @typedef {SheetFacts & Course} Sheet
 *
 * @typedef {object} Solution
 * @property {Hand[]} hands as they now are, if cards were drawn since the deal
 * @property {string} moment
 * @property {string} measure
 * @property {string} note
 * @property {{tricks: number, cards: string[]}[]} rows the best first
 *
 * @typedef {{title: string, pack: string[], hand_size: number, trumps: string[]}} EnterableGame
 *
 * @typedef {object} EnteredFacts
 * @property {string} deal a code
 * @property {number} accepted how many of the moves were legal
 * @property {string | null} refusal why the next was not
 * @property {string} status
 * @property {Record<string, string[]>} held
 * @property {string[]} playable
 * @property {{move: string, label: string}[]} choices
 * @typedef {EnteredFacts & Course} Entered
 *
 * @typedef {{game: string, hands: Hand[], dealer: string, trumps: string, played: number}} Incomplete
 *
 * @typedef {object} FileDeal it has one of `deal`, `question` and `refusal`
 * @property {number} number of its game in the file, from 1
 * @property {string} title
 * @property {string} about
 * @property {string[]} notes its problems, and where the game differs from the file
 * @property {string} [deal] a code
 * @property {{hands: Hand[], leader: string | null}} [question] if the file gives no trumps
 * @property {string} [refusal] why it cannot be played
 * @property {Incomplete} [incomplete] with a refusal, if entering the other hands would mend it
 *
 * @typedef {object} Listing
 * @property {number} count
 * @property {number | null} earlier the game that starts the page before
 * @property {number | null} later
 * @property {number} last
 * @property {boolean} saved whether it is a game saved by Oddtrick
 * @property {string} [seat] the player's, in a saved game
 * @property {import("../../table/types.js").Levels} [levels] likewise, the computer players'
 * @property {FileDeal[]} deals
 * @property {string[]} problems
 *
 * @typedef {object} Origin what the browser's history knows of a deal, beside its code
 * @property {string} [title]
 * @property {string[]} [notes]
 * @property {boolean} [faceUp] the player expects to see every hand
 * @property {string} [seat] the one that they chose
 */

export {};
