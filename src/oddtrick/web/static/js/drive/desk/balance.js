/** Paper mode: how the cards compare with the room's total, in words. */

import { counted } from "../../numbers.js";
import { inFigures, inPairs } from "../words.js";

/** @import {OrganisersRoom, PaperCheck} from "../types.js" */

export const HALVES = ["first half", "second half"];

/** @param {PaperCheck} check */
export function balances({ expected, entered, missing, doubtful }) {
  return expected === entered && !missing.length && !doubtful.length;
}

/**
 * A pair has one card, which the server counts for each of the two.
 * @param {OrganisersRoom} room
 * @param {PaperCheck} check
 */
export function byCard(room, { expected, entered, missing }) {
  const size = inPairs(room) ? 2 : 1;
  return { expected: expected / size, entered: entered / size, missing: missing.length / size };
}

/**
 * @param {OrganisersRoom} room
 * @param {PaperCheck} check
 * @param {number} half
 */
export function verdict(room, check, half) {
  const { expected, entered, missing } = byCard(room, check);
  const name = `The ${HALVES[half]}`;
  if (missing) return `${name} has ${counted(missing, "card")} still to come.`;
  if (entered !== expected) {
    const way = entered > expected ? "many" : "few";
    return `${name} does not balance: ${inFigures(Math.abs(entered - expected))} too ${way}.`;
  }
  return balances(check) ? `${name} balances.` : `${name} adds up, but some cards must be wrong.`;
}
