/**
 * What `views.py`, `desk.py` and `audience.py` in `halls/` send. A total is written on the
 * page as its `_text` is.
 *
 * @typedef {"N" | "E" | "S" | "W"} Seat
 * @typedef {"NS" | "EW"} Side
 * @typedef {Record<Seat, string>} Names
 *
 * @typedef {object} Settings
 * @property {string} title
 * @property {number} hands
 * @property {number} interval the last hand of the first half
 * @property {string} movement
 * @property {number} hands_per_round
 * @property {string[] | "drawn"} trump_schedule
 * @property {number | "own_average"} bye_score
 * @property {string[]} prizes
 * @property {"cut" | "share"} tie_break
 * @property {boolean} paper
 * @property {number} timer minutes for a hand, or 0
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {"evening" | "demonstration" | "trial"} purpose
 * @property {number} began in seconds since 1970
 * @property {number} player_count
 * @property {number} hand
 * @property {number} hands
 * @property {boolean} finished
 * @property {boolean} discarded
 *
 * @typedef {object} Now
 * @property {number} version
 * @property {Settings} settings
 * @property {{title: string, summary: string}} movement
 * @property {string | null} trumps
 * @property {number} table_count
 * @property {boolean} at_interval
 * @property {boolean} has_moved whether a movement came just before this hand
 * @property {{left: number, running: boolean} | null} timer in seconds, when it was sent
 * @property {string | null} bye_text null if a bye scores the player's own average
 * @property {boolean} checking it has finished, but the totals or the categories are in doubt
 * @property {boolean} final
 * @property {number} keys_version the `version` at which a key was last replaced, or 0
 *
 * @typedef {Summary & Now} Heading
 *
 * @typedef {object} Result
 * @property {number} table
 * @property {Record<Seat, "A" | "B">} roles
 * @property {Seat | null} dealer null if they cut for it
 * @property {number | null} ns_tricks
 * @property {number[]} disputes entries that differ from it
 * @property {boolean} ruled whether the organiser has settled the score
 * @property {boolean} level whether the round ends in a tie
 * @property {Side | null} cut
 *
 * @typedef {object} Hand on paper, only the first has any tables
 * @property {number} hand
 * @property {string | null} trumps
 * @property {Names[]} tables
 * @property {Result[]} results
 * @property {string[]} sitting_out
 *
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {string} category
 * @property {number | null} pin
 * @property {"playing" | "sitting_out" | "waiting" | "left"} status
 * @property {boolean} leaving after this hand
 * @property {number | null} table
 * @property {Seat | null} seat
 * @property {number | null} from_table
 * @property {boolean} was_out in the hand before
 *
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {number} total
 * @property {string} total_text
 * @property {number | null} rank null with too few hands played
 * @property {(number | null)[]} halves null while a paper card's is missing
 * @property {(string | null)[]} halves_text
 * @property {number[]} played hands, in each half
 * @property {number[]} byes
 *
 * @typedef {object} Prize
 * @property {string} prize
 * @property {string} title
 * @property {string} category
 * @property {number | null} score null while it waits for an earlier prize's cut
 * @property {string | null} score_text
 * @property {{id: number, name: string}[]} tied
 * @property {{id: number, name: string}[]} winners
 *
 * @typedef {Heading & Hand & {players: Player[], standings: Standing[], prizes: Prize[]}} Room
 *
 * @typedef {object} PaperCheck
 * @property {boolean} open
 * @property {boolean} balances
 * @property {string} verdict
 * @property {string} expected_text
 * @property {string} entered_text
 * @property {string} difference_text
 * @property {number[]} missing players
 * @property {number[]} doubtful players
 *
 * @typedef {object} Desk
 * @property {string | null} obstacle why the room cannot move on
 * @property {{hand: number, table: number, entries: number[]}[]} disputes
 * @property {{hand: number, table: number}[]} questions
 * @property {number} tables_before in the hand before
 * @property {number[]} redirected players whom the movement alone does not take to their seats
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {PaperCheck[] | null} paper
 * @property {{kind: string, text: string, can_stand: boolean}[]} doubts that hold up the prizes
 *
 * @typedef {Room & {desk: Desk}} OrganisersRoom
 * @typedef {Heading & {table: number, seats: Names | null, result: Result | null}} TableView
 *
 * @typedef {object} CardLine
 * @property {number} hand
 * @property {string | null} trumps
 * @property {number | null} table
 * @property {Seat | null} seat
 * @property {number | null} score
 * @property {string | null} score_text
 * @property {boolean} bye
 * @property {string | null} total_text
 *
 * @typedef {TableView & {player: Player & Standing, card: CardLine[]}} PlayerView
 *
 * @typedef {{rank: number | null, name: string, total_text: string}} Leader a player, or a fixed pair
 * @typedef {{after: number, rows: Leader[]}} Leaders after the last hand with every score in
 * @typedef {Room & {leaders: Leaders}} DisplayView
 *
 * @typedef {{table: number | null, seat: Seat | null}} Place no table means sitting out
 *
 * @typedef {object} Outlook
 * @property {Leader & {rank: number, after: number, of: number, joint: boolean} | null} place
 * @property {Place | null} next as far as it is certain
 * @property {Prize[]} prizes those won, or still to be cut for
 *
 * @typedef {PlayerView & Outlook} PhoneView
 *
 * @typedef {{name: string, place: Place | null}} Mover no place if it is uncertain, or they left
 * @typedef {TableView & {going: Mover[], gone: Mover[]}} TablePhoneView
 */

export {};
