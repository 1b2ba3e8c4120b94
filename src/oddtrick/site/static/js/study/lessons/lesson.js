/** A lesson's page: its deals in turn, and then what to remember. */

import { find, findAll, make } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { rich } from "../../lib/text.js";
import { ExerciseTable } from "../exercise/table.js";
import { keepBox, offerToKeep } from "../progress/keep-box.js";
import { mark } from "../progress/totals.js";

/** @param {number} done */
function drawSteps(done) {
  const steps = findAll("#steps > span");
  for (const [place, step] of steps.entries()) step.classList.toggle("done", place < done);
  find("#steps").setAttribute("aria-label", `${done} of ${steps.length} questions answered`);
}

/** @param {string[]} remember */
function showEnding(remember) {
  const ending = find("#ending");
  find("#remember").replaceChildren(...remember.map((text) => make("li", {}, rich(text))));
  find("#keep").append(keepBox());
  for (const part of findAll("#play, .skip")) part.hidden = true;
  ending.hidden = false;
  offerToKeep(find("#keep-offer", ending));
  find("h2", ending).focus();
  scrollTo(0, 0);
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
    if (remember) showEnding(remember);
  }
}
