/** One puzzle at the table. */

import { address } from "../../lib/addresses.js";
import { find, findAll, onPress } from "../../lib/dom.js";
import { announce } from "../../lib/speech.js";
import { ExerciseTable } from "../exercise/table.js";
import { nextStep } from "../next-step.js";
import { keepBox, offerToKeep } from "../progress/keep-box.js";
import { runInWords } from "../progress/run.js";
import { progressStore } from "../progress/store.js";
import { mark, marked } from "../progress/totals.js";
import { CLEAN, freshPuzzle, HINTED, MISSED, noteTry } from "./choosing.js";
import { nextIn } from "./list.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const number = find("#puzzle").dataset.number ?? "";
  const query = new URLSearchParams(location.search);
  /** The grade or the theme that the player chose to work through, if they did. */
  const series = findAll("[data-query]").find(({ dataset }) => {
    const [name, value] = (dataset.query ?? "").split("=");
    return query.get(name) === value;
  });
  if (series) series.hidden = false;
  let missed = false;
  const table = new ExerciseTable(signal, {
    hints: true,
    onMissed() {
      if (!missed) noteTry(number, MISSED);
      missed = true;
    },
  });

  function drawLinks() {
    const { path, title } = nextStep({ puzzle: number });
    const inSeries = series && nextIn(series, number);
    Object.assign(find("#next"), {
      href: inSeries ?? address(path),
      textContent: inSeries || path.startsWith("/puzzles/") ? "Next puzzle" : `Next: ${title}`,
    });
    find("#skip-puzzle").setAttribute(
      "href",
      inSeries ?? address(`/puzzles/${freshPuzzle(number)}`),
    );
    find("#afterwards .run").textContent = runInWords();
  }

  /** @param {boolean} over */
  function showEnd(over) {
    find("#keep-offer").replaceChildren();
    for (const part of findAll("#again, #next, #afterwards")) part.hidden = !over;
    table.screen.markFinished(over);
  }

  async function play() {
    showEnd(false);
    missed = false;
    const outcome = await table.play(`puzzles/${number}`);
    if (!outcome) return;
    const verdict = outcome.shown ? "That is the way. Play it yourself for the tick." : "Solved!";
    find("#play .status").replaceChildren(verdict);
    announce(verdict);
    showEnd(true);
    find(outcome.shown ? "#again" : "#next").focus({ preventScroll: true });
    if (outcome.shown) return;
    if (!missed) noteTry(number, outcome.hints ? HINTED : CLEAN);
    mark("puzzles", number);
    offerToKeep(find("#keep-offer"));
    if (!outcome.misses) table.screen.board.celebrate();
  }

  find("#keep").append(keepBox());
  progressStore().subscribe(() => {
    find("#tick").hidden = !marked("puzzles").has(number);
    drawLinks();
  });
  onPress(find("#again"), () => {
    play();
    table.screen.focus();
  });
  play();
}
