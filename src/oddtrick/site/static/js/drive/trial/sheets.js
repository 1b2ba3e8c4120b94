/** The player's score card, and the leaders. */

import { find, make } from "../../lib/dom.js";
import { drawCard } from "../card-rows.js";

/** @import {Trial} from "./types.js" */

const LAST_PLACE_SHOWN = 5;

/** @param {Trial} trial */
function leaderRows({ standings, player, finished }) {
  return standings
    .filter(({ id, rank }) => finished || Number(rank) <= LAST_PLACE_SHOWN || id === player.id)
    .map(({ id, rank, name, total_text }) =>
      make(
        "tr",
        { class: id === player.id ? "mine" : "" },
        make("td", {}, String(rank)),
        make("th", { scope: "row" }, name),
        make("td", { class: "number" }, total_text),
      ),
    );
}

/** @param {Trial} trial */
export function drawSheets(trial) {
  drawCard(find("#card tbody"), trial);
  find("#leaders").hidden = !trial.played;
  find("#leaders-title").textContent = trial.finished ? "Final standings" : "The leaders";
  find("#leaders tbody").replaceChildren(...leaderRows(trial));
}
