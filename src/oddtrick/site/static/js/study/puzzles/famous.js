/** A famous deal at the table: first the player's own try, then its story and the famous play. */

import { find, findAll, onPress } from "../../lib/dom.js";
import { ExerciseTable } from "../exercise/table.js";
import { keepBox, offerToKeep } from "../progress/keep-box.js";
import { mark } from "../progress/totals.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const { name = "" } = find("#famous").dataset;
  const table = new ExerciseTable(signal, { showAfter: Infinity });

  /** @param {boolean} over */
  function showEnd(over) {
    find("#keep-offer").replaceChildren();
    for (const part of findAll("#watch-it, #to-story")) part.hidden = !over;
    table.screen.markFinished(over);
  }

  /** @param {boolean} watching */
  async function play(watching) {
    showEnd(false);
    if (!(await table.play(`famous/${name}${watching ? "/shown" : ""}`))) return;
    showEnd(true);
    find("#story").setAttribute("open", "");
    find(watching ? "#to-story" : "#watch-it").focus({ preventScroll: true });
    if (watching) return;
    mark("famous", name);
    offerToKeep(find("#keep-offer"));
  }

  /** @param {boolean} watching */
  function restart(watching) {
    play(watching);
    scrollTo(0, 0);
    table.screen.focus();
  }

  find("#keep").append(keepBox());
  onPress(find("#again"), () => restart(false));
  for (const button of findAll("[data-watch]")) onPress(button, () => restart(true));
  play(false);
}
