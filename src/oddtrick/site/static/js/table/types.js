/**
 * What the server sends. Any text may hold `[[plain|club]]` wordings: show it with text.js.
 *
 * @typedef {{seat: string, card: string}} Play
 * @typedef {{card: string, trump: boolean}} OpenCard
 * @typedef {OpenCard & {suit: string | null, playable: boolean, refusal: string | null}} HandCard
 * @typedef {{topic: string, label: string, figures: [string, string][]}} Gauge
 * @typedef {{label: string, cards: (string | null)[]}} Pile null is a card face down
 * @typedef {{move: string, label: string, note: string, group: string}} Choice
 * @typedef {{headline: string, text: string, won: boolean, next_step: string, match_over: boolean}} Result
 * @typedef {{kind: string, text: string}} Remark
 * @typedef {{partner: string, opponents: string}} Levels
 * @typedef {{move: string, text: string, spoken: string}} Figure the expert's estimate for a move
 *
 * @typedef {object} Seat
 * @property {string} seat
 * @property {string} name
 * @property {string} role
 * @property {string} level a bot's, or empty
 * @property {string[]} badges
 * @property {boolean} out
 * @property {number} cards
 * @property {number} tricks
 * @property {boolean} dealer
 * @property {boolean} to_move
 * @property {OpenCard[]} open
 * @property {string[]} shown_out
 *
 * @typedef {object} Scene
 * @property {Seat[]} seats clockwise, from the player's own
 * @property {HandCard[]} hand
 * @property {Choice[]} choices the legal moves that are not cards
 * @property {boolean} in_play false during an auction, and whatever else comes before the tricks
 * @property {boolean} can_play_out
 * @property {boolean} my_turn
 * @property {Play[]} trick
 * @property {string | null} winner set while a finished trick lies on the table
 * @property {string} middle
 * @property {string} status
 * @property {Gauge[]} scoreboard
 * @property {Pile[]} piles
 * @property {{plays: Play[], winner: string} | null} last_trick
 * @property {{suit: string, gone: string[], unseen: number}[]} tracker empty if the table allows none
 * @property {Result | null} result
 *
 * @typedef {object} Frame
 * @property {number} version
 * @property {string} kind
 * @property {boolean} mine
 * @property {string} when
 * @property {Remark[]} remarks
 * @property {Scene | null} scene
 * @property {string} [announcement]
 * @property {string | null} [winner] who won the trick that this move finished, in words
 * @property {boolean} [regrettable] the player may well want this move back
 * @property {string} [hint]
 * @property {Figure[]} [figures] one for each legal move, with the expert's choice first
 * @property {boolean} [brisk] nothing hangs on it for this player, so it needs little time
 *
 * @typedef {Pick<Frame, "hint" | "figures">} Advice
 *
 * @typedef {{kind: string, label: string, lesson: {name: string, title: string}}} Fault
 *
 * @typedef {object} Match
 * @property {string} title
 * @property {number} hand_size
 * @property {boolean} has_partners whether partners are fixed for the whole game
 * @property {string} trick_word
 * @property {object} options
 * @property {string[]} rules the options in force, in words
 * @property {Fault[]} faults
 * @property {string} skill_unit what luck and skill are measured in
 * @property {({text: string, figures: [string, string][]} & (PlayedDeal | {deal: null}))[]} sheet an onlooker gets no deal
 * @property {PlayedDeal | null} previous in the first deal of a shared rematch: the deal before it
 *
 * @typedef {Record<string, number>} Counts
 * @typedef {{version: number, counts: Counts, mistakes: Counts}} Tally
 *
 * @typedef {{deal: string, seat?: string, levels?: Partial<Levels> | null}} PlayedDeal
 *
 * @typedef {object} Ending a finished deal
 * @property {string} deal its code, with every move
 * @property {string} seat
 * @property {Levels | null} levels those that the bots played at, unless they changed in mid-deal
 * @property {boolean} measurable whether luck can be told from skill
 * @property {boolean} charted whether its skill figure compares with those of other deals
 * @property {string} caveat what to bear in mind about that figure, or why there is none
 *
 * @typedef {object} Feed
 * @property {number} version
 * @property {string} game
 * @property {Match | null} match sent when a deal starts or ends
 * @property {boolean} deal_over
 * @property {boolean} has_moved whether the player has made a move in this deal
 * @property {boolean} can_take_back
 * @property {Levels | null} levels null if the seats were filled one by one
 * @property {boolean} bot_to_move the expert is thinking, so more frames are on their way
 * @property {string | null} notice why the expert at this table is not playing
 * @property {Frame[]} frames
 * @property {Tally | null} tally
 * @property {Ending | null} ending sent with the frames of a finished deal
 * @property {Company | null} company null at a practice table
 * @property {DriveHand | null} drive at a table that was made for one hand of a trial drive
 *
 * @typedef {{id: string, hand: number, hands: number, names: Record<string, string>}} DriveHand
 *
 * @typedef {object} Sitter whoever has a seat at a shared table
 * @property {string} seat
 * @property {string} label the seat in words, as the Coach says it
 * @property {string} kind "person", "open" or a bot's name
 * @property {string} name as typed, so it is only ever shown as text; it may be empty
 * @property {boolean} host
 * @property {string | null} stand_in the bot that plays for them until they take the seat back
 * @property {boolean} away
 * @property {boolean} idle the table has waited so long for this seat that anyone may seat a bot
 * @property {string[]} choices what the reader may put in the seat: "me", "open" or a bot
 *
 * @typedef {object} Company
 * @property {string | null} seat the reader's; null for an onlooker
 * @property {string | null} code
 * @property {string | null} invitation the key that the link needs, once a guest has been removed
 * @property {{hints: boolean, tracker: boolean, take_backs: boolean, timer: number}} settings
 * @property {boolean} waiting whether a seat is open
 * @property {boolean} watched
 * @property {Sitter[]} seats
 * @property {string | null} turn
 * @property {number | null} seconds_left for the move
 * @property {{number: number, seat: string, awaiting: string[]} | null} take_back a request
 *
 * @typedef {{trick: number, texts: string[], scene: Scene}} NarratedPage
 * @typedef {{id: string, token: string}} SeatCredentials
 *
 * @typedef {object} SideTable a table that began with a link, and not as the player's own game
 * @property {"friend" | "retry" | "file" | "daily" | "shared" | "watch" | "drive"} purpose
 * @property {object} [request] the body that created it, and can again
 * @property {boolean} [fromReview] whether going back in the tab leads to a review
 * @property {string} [date] of the deal of the day
 * @property {number} [attempt] at the deal of the day
 */

export {};
