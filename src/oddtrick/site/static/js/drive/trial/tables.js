/** The room of a trial drive: each table's result, and where its four players go. */

import { find, make } from "../../lib/dom.js";
import { SEATS_OF, TRICKS } from "../words.js";

/** @import {Names, Result, Side} from "../types.js" */
/** @import {Trial} from "./types.js" */

/**
 * @param {Trial} trial
 * @param {string} name
 * @param {number} table
 */
function drawPlayer({ players, player, played, finished }, name, table) {
  const next = players.find((other) => other.name === name)?.table;
  const goes = next === table ? "stays" : `to table ${next}`;
  const words = player.name === name && next === table ? "stay" : goes;
  return make(
    "p",
    { class: name === player.name ? "me" : "" },
    make("span", {}, name),
    " ",
    played && !finished && make("span", { class: next === table ? "stays" : "goes" }, words),
  );
}

/**
 * @param {Trial} trial
 * @param {Names} names
 * @param {Result} result
 */
function drawTable(trial, names, { table, ns_tricks }) {
  /** @type {[Side, number | null][]} */
  const sides = [
    ["NS", ns_tricks],
    ["EW", ns_tricks === null ? null : TRICKS - ns_tricks],
  ];
  sides.sort(([, one], [, other]) => Number(other) - Number(one));
  const pairs = sides.map(([side, tricks]) =>
    make(
      "div",
      { class: "pair" },
      tricks !== null && make("b", {}, String(tricks)),
      make("div", {}, ...SEATS_OF[side].map((seat) => drawPlayer(trial, names[seat], table))),
    ),
  );
  const mine = Object.values(names).includes(trial.player.name);
  return make("li", { class: mine ? "mine" : "" }, make("h3", {}, `Table ${table}`), ...pairs);
}

/** @param {Trial} trial */
export function drawTables(trial) {
  const { played, finished, movement } = trial;
  const { hand, tables, results } = played ?? trial;
  const moving = played && !finished ? ", and who moves" : "";
  find("#room-title").textContent = played ? `Hand ${hand} round the room${moving}` : "The room";
  find("#movement").textContent = finished ? "" : movement.summary;
  find("#tables").replaceChildren(
    ...tables.map((names, at) => drawTable(trial, names, results[at])),
  );
}
