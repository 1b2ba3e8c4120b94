/**
 * What `halls/trial.py` sends.
 *
 * @import {CardLine, Hand, Player, Room, Standing} from "../types.js"
 *
 * @typedef {object} Mine
 * @property {Player & Standing} player
 * @property {CardLine[]} card
 * @property {Hand | null} played the last hand that was scored
 * @property {{id: string, begun: boolean} | null} my_table null if there is no hand to play
 *
 * @typedef {Room & Mine} Trial
 */

export {};
