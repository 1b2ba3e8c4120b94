/** The player's score card, and the leaders. */

import { find, make } from "../../dom.js";
import { trumpsLabel } from "../words.js";

/** @import {Trial} from "./types.js" */

const LAST_PLACE_SHOWN = 5;

/** @param {number | null} figure */
const numberCell = (figure) => make("td", { class: "number" }, String(figure ?? ""));

/** @param {Trial} trial */
function cardRows({ card, player, settings }) {
  return card.flatMap(({ hand, trumps, table, score, total }) => {
    const row = make(
      "tr",
      {},
      make("th", { scope: "row" }, String(hand)),
      make("td", {}, trumpsLabel(trumps)),
      ...[table, score, score === null ? null : total].map(numberCell),
    );
    const half = [settings.interval, settings.hands].indexOf(hand);
    if (half < 0 || score === null) return [row];
    const name = make("th", { scope: "row", colspan: "3" }, `${half ? "Second" : "First"} half`);
    return [
      row,
      make("tr", { class: "half" }, name, ...[player.halves[half], null].map(numberCell)),
    ];
  });
}

/** @param {Trial} trial */
function leaderRows({ standings, player, finished }) {
  return standings
    .filter(({ id, rank }) => finished || rank <= LAST_PLACE_SHOWN || id === player.id)
    .map(({ id, rank, name, total }) =>
      make(
        "tr",
        { class: id === player.id ? "mine" : "" },
        make("td", {}, String(rank)),
        make("th", { scope: "row" }, name),
        numberCell(total),
      ),
    );
}

/** @param {Trial} trial */
export function drawSheets(trial) {
  find("#card tbody").replaceChildren(...cardRows(trial));
  find("#leaders").hidden = !trial.played;
  find("#leaders-title").textContent = trial.finished ? "Final standings" : "The leaders";
  find("#leaders tbody").replaceChildren(...leaderRows(trial));
}
