/** The first course: its parts in turn, a pause after each, and the finishing line. */

import { find, findAll, onPress, write } from "../../lib/dom.js";
import { changeSetting, settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { finishedADeal, stopBeingNew } from "../../table/newcomer.js";
import { listToRemember, showInPlaceOfTable } from "../exercise/ending.js";
import { ExerciseTable } from "../exercise/table.js";
import { showNextStep } from "../next-step.js";
import { offerToKeep } from "../progress/keep-box.js";
import { mark } from "../progress/totals.js";
import { bookmark, hasFinishedCourse, moveBookmark, skipCourse } from "./bookmark.js";

/** @import {ExercisePlace} from "../../transport/types.js" */
/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} title
 * @property {number[]} questions how many in each deal
 * @property {string} kind "lesson", "guided" or "unaided"
 * @property {boolean} listed whether it is one of the numbered lessons, and so earns a tick
 */

/** @param {Part} part */
const isWholeDeal = ({ kind }) => kind !== "lesson";

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @returns {Part[]} */
const readParts = () =>
  findAll("#parts li").map(({ dataset, textContent }) => ({
    name: dataset.name ?? "",
    title: textContent ?? "",
    questions: (dataset.questions ?? "").split(" ").map(Number),
    kind: dataset.kind ?? "",
    listed: "listed" in dataset,
  }));

/** What the first finish changes. The table goes on in the words that the course has taught. */
function graduate() {
  if (hasFinishedCourse()) return;
  changeSetting("wording", "club");
  finishedADeal("classic", true);
}

function showFinish() {
  write("#way-out span", "Play");
  find("#new-words").hidden = settings.wording !== "club";
  showInPlaceOfTable(find("#finish"));
  offerToKeep(find("#keep-offer"));
}

/** @param {AbortSignal} signal */
export function start(signal) {
  const parts = readParts();
  /** @type {HTMLProgressElement} */
  const bar = find("#course-bar");
  /** The part and the deal on the table, from 0. */
  let [at, deal] = [0, 0];
  const table = new ExerciseTable(signal, {
    onAnswered(place) {
      drawPlace(place.answered);
      if (isWholeDeal(parts[at])) moveBookmark({ place });
    },
  });

  /** @param {number} answered in this deal */
  function drawPlace(answered) {
    const { title, questions } = parts[at];
    write("#course-place", `Part ${at + 1} of ${parts.length}: ${title}`);
    bar.value = at + (sum(questions.slice(0, deal)) + answered) / sum(questions);
  }

  /**
   * The bookmark moves on before the last words are read, so that a reload repeats nothing.
   * @param {Part} part
   */
  function noteDealDone(part) {
    if (deal + 1 < part.questions.length) return moveBookmark({ deal: deal + 2 });
    if (part.listed) mark("lessons", part.name);
    if (!parts[at + 1]) {
      graduate();
      stopBeingNew();
      mark("course", "finished");
      moveBookmark({ finished: true });
    }
    moveBookmark({ part: parts[at + 1]?.name, deal: 1, place: undefined });
  }

  /** @param {ExercisePlace} [place] */
  async function playPart(place) {
    const part = parts[at];
    moveBookmark({ part: part.name, deal: deal + 1, place, skipped: false });
    table.help = { hints: part.kind === "unaided", showAfter: isWholeDeal(part) ? Infinity : 2 };
    write("#way-out span", "Skip course");
    find(".skip").hidden = false;
    for (; ; deal++) {
      drawPlace(place?.answered ?? 0);
      const outcome = await table.play(`course/${part.name}/${deal + 1}`, place);
      if (!outcome) return;
      noteDealDone(part);
      await table.screen.pause(outcome.remember ? "Continue" : "Next question");
      if (outcome.remember) return endPart(outcome.remember);
    }
  }

  /** @param {string[]} remember */
  function endPart(remember) {
    sound("win");
    [at, deal] = [at + 1, 0];
    if (!parts[at]) return showFinish();
    write("#between .occasion", `Part ${at} of ${parts.length} done`);
    write("#next-part", `Next: ${parts[at].title}`);
    listToRemember(remember);
    showInPlaceOfTable(find("#between"));
  }

  function goOn() {
    table.screen.wantsFocus = true;
    playPart();
  }

  function begin() {
    [at, deal] = [0, 0];
    goOn();
  }

  onPress(find("#begin"), begin);
  onPress(find("#begin-again"), begin);
  onPress(find("#next-part"), goOn);
  find("#way-out").addEventListener("click", skipCourse);
  showNextStep(find("#finish .next-step"));

  const left = bookmark();
  at = parts.findIndex(({ name }) => name === left.part);
  if (at >= 0) {
    const { questions } = parts[at];
    deal = Math.max(0, [...questions.keys()].indexOf(Number(left.deal) - 1));
    const isPartWay = isWholeDeal(parts[at]) && Number(left.place?.answered) > 0;
    find("#welcome").hidden = true;
    playPart(isPartWay ? left.place : undefined);
  } else if (hasFinishedCourse()) showFinish();
}
