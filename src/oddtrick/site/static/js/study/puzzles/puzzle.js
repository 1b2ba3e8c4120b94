/** One puzzle at the table. */

import { find, findAll, onPress } from "../../lib/dom.js";
import { announce } from "../../lib/speech.js";
import { ExerciseTable } from "../exercise/table.js";
import { keepBox, offerToKeep } from "../progress/keep-box.js";
import { progressStore } from "../progress/store.js";
import { mark, marked } from "../progress/totals.js";
import { nextIn } from "./list.js";

/** @param {boolean} over */
function showEnd(over) {
  find("#keep-offer").replaceChildren();
  for (const part of findAll("#again, #next, #afterwards")) part.hidden = !over;
  find("#play").classList.toggle("finished", over);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const puzzle = find("#puzzle");
  const number = puzzle.dataset.number ?? "";
  const theme = new URLSearchParams(location.search).get("theme");
  const series = findAll("[data-theme-name]").find((s) => s.dataset.themeName === theme) ?? puzzle;
  series.hidden = false;
  const table = new ExerciseTable(signal, { hints: true });

  async function play() {
    showEnd(false);
    const outcome = await table.play(`puzzles/${number}`);
    if (!outcome) return;
    const verdict = outcome.shown ? "That is the way. Play it yourself for the tick." : "Solved!";
    find("#play .status").replaceChildren(verdict);
    announce(verdict);
    showEnd(true);
    find(outcome.shown ? "#again" : "#next").focus({ preventScroll: true });
    if (outcome.shown) return;
    mark("puzzles", number);
    offerToKeep(find("#keep-offer"));
    if (!outcome.misses) table.screen.board.celebrate();
  }

  find("#play").classList.add("open-deal");
  find("#keep").append(keepBox());
  progressStore().subscribe(() => {
    find("#tick").hidden = !marked("puzzles").has(number);
    const next = nextIn(series, number);
    for (const link of findAll("#next, #skip-puzzle")) link.setAttribute("href", next);
  });
  onPress(find("#again"), () => {
    play();
    table.screen.focus();
  });
  play();
}
