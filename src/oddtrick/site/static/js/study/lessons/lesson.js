/** A lesson's page: its deals in turn, and then what to remember. */

import { find, findAll, make } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { rich } from "../../lib/text.js";
import { ExerciseTable } from "../exercise/table.js";
import { keepBox, mark, offerToKeep } from "../progress/marks.js";

const ending = find("#ending");
const { lesson = "", deals } = ending.dataset;
const steps = findAll("#steps > span");

let answered = 0;

const table = new ExerciseTable({ showAfter: 2, onAnswered: () => drawSteps(++answered) });

/** @param {number} done */
function drawSteps(done) {
  for (const [place, step] of steps.entries()) step.classList.toggle("done", place < done);
  find("#steps").setAttribute("aria-label", `${done} of ${steps.length} questions answered`);
}

/** @param {string[]} remember */
function conclude(remember) {
  find("#remember").replaceChildren(...remember.map((text) => make("li", {}, rich(text))));
  find("#keep").append(keepBox());
  for (const part of findAll("#play, .skip")) part.hidden = true;
  ending.hidden = false;
  offerToKeep(find("#keep-offer", ending));
  find("h2", ending).focus();
  scrollTo(0, 0);
  sound("win");
}

async function teach() {
  for (let deal = 1; deal <= Number(deals); deal++) {
    const remember = (await table.play(`lessons/${lesson}/${deal}`))?.remember;
    if (remember) mark("lessons", lesson);
    await table.screen.pause(remember ? "Finish" : "Next question");
    if (remember) conclude(remember);
  }
}

drawSteps(0);
teach();
