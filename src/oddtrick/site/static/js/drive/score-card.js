/** A player's score card on a screen: on their phone, or in a trial drive. */

import { make, redraw } from "../lib/dom.js";
import { HALF_NAMES, trumpsLabel } from "./format.js";

/** @import {DriveCardLine, DriveSettings, DriveStanding} from "../transport/types.js" */

/**
 * Each half's total follows its hands, since a paper card is added up a half at a time.
 * @param {Element} body
 * @param {{card: DriveCardLine[], player: DriveStanding, settings: DriveSettings}} view
 */
export function drawCard(body, { card, player, settings }) {
  const halves = [card.slice(0, settings.interval), card.slice(settings.interval)];
  const isSummed = [halves[1].length > 0, halves[1].some(({ score }) => score !== null)];
  const rows = halves.flatMap((lines, half) => [
    ...lines,
    ...(isSummed[half] ? [{ half, total: player.halves_text[half] }] : []),
  ]);
  redraw(body, rows, (row) => ("half" in row ? halfRow(row) : handRow(row)));
}

/** @param {string | number | null} value */
const figure = (value) => make("td", { class: "number" }, String(value ?? ""));

/** @param {DriveCardLine} line */
function handRow({ hand, trumps, table, score_text: score, bye, total_text: total }) {
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, String(hand)),
    make("td", {}, trumpsLabel(trumps)),
    bye ? make("td", { class: "number" }, "out") : figure(table),
    figure(score),
    figure(score === null ? null : total),
  );
}

/** @param {{half: number, total: string | null}} row */
function halfRow({ half, total }) {
  const name = make("th", { scope: "row", colspan: "3" }, HALF_NAMES[half]);
  return make("tr", { class: "half" }, name, figure(total), figure(null));
}
