/** The draft as the server takes it, and what the server would make of it. */

import { counted } from "../../lib/numbers.js";
import { ask } from "../../transport/api.js";
import { chosen, draft, isInPairs, valuesOf } from "./draft.js";

/**
 * @typedef {object} Plan what `halls/plans.py` sends
 * @property {{name: string, table: number | null, seat: import("../types.js").Seat | null}[]} players
 * @property {number} table_count
 * @property {number} sit_outs
 * @property {number} interval
 */

export const ownTrumps = () => chosen("own_trumps").split(" ").filter(Boolean);

export function playersOrder() {
  const [categories, pins] = [chosen("categories"), chosen("pins")];
  const players = draft.players.map(({ name, category, pin }) => ({
    name,
    category: categories ? category : "",
    pin: pins && pin ? Number(pin) : null,
  }));
  return { players };
}

export function settingsOrder() {
  const [trumps, bye, interval] = ["trumps", "bye_score", "interval"].map(chosen);
  return {
    title: chosen("title"),
    hands: Number(chosen("hands")),
    movement: chosen("movement"),
    hands_per_round: Number(chosen("hands_per_round")),
    trump_schedule: { drawn: trumps, own: ownTrumps() }[trumps] ?? trumps.split(" "),
    bye_score: Number(bye) || bye,
    prizes: valuesOf("prizes"),
    tie_break: chosen("tie_break"),
    paper: chosen("scoring") === "paper",
    timer: Number(chosen("timer")),
    ...(interval && { interval: Number(interval) }),
  };
}

export const wholeOrder = () => ({
  ...playersOrder(),
  ...settingsOrder(),
  draw: chosen("seating") === "drawn",
  pairs: isInPairs(),
});

/**
 * Throws the `ApiError` that the drive itself would get.
 * @param {object} order
 * @returns {Promise<Plan>}
 */
export const planOf = (order) => ask("drive-plans", order);

/** @param {Plan} plan */
export function roomInWords({ players, table_count, sit_outs }) {
  const spare = sit_outs ? `${sit_outs} sitting out each hand, in turn` : "nobody sitting out";
  return `${players.length} players: ${counted(table_count, "table")}, with ${spare}.`;
}
