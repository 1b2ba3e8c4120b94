/** A lesson's page: its deals in turn, and then what to remember. */

import { find, findAll } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { listToRemember, showInPlaceOfTable } from "../exercise/ending.js";
import { ExerciseTable } from "../exercise/table.js";
import { showNextStep } from "../next-step.js";
import { keepBox, offerToKeep } from "../progress/keep-box.js";
import { mark } from "../progress/totals.js";

/** @param {number} done */
function drawSteps(done) {
  const steps = findAll("#steps > span");
  for (const [place, step] of steps.entries()) step.classList.toggle("done", place < done);
  find("#steps").setAttribute("aria-label", `${done} of ${steps.length} questions answered`);
}

/**
 * @param {string} lesson
 * @param {string[]} remember
 */
function showEnding(lesson, remember) {
  const ending = find("#ending");
  listToRemember(remember);
  find("#keep").append(keepBox());
  showNextStep(find(".next-step", ending), () => ({ lesson }));
  offerToKeep(find("#keep-offer", ending));
  showInPlaceOfTable(ending);
  sound("win");
}

/** @param {AbortSignal} signal */
export async function start(signal) {
  const { lesson = "", deals } = find("#ending").dataset;
  let answered = 0;
  const table = new ExerciseTable(signal, {
    showAfter: 2,
    onAnswered: () => drawSteps(++answered),
  });
  drawSteps(0);
  for (let deal = 1; deal <= Number(deals); deal++) {
    const outcome = await table.play(`lessons/${lesson}/${deal}`);
    if (!outcome) return;
    const { remember } = outcome;
    if (remember) mark("lessons", lesson);
    await table.screen.pause(remember ? "Finish" : "Next question");
    if (remember) showEnding(lesson, remember);
  }
}
