/** Which puzzle comes next: one that was missed a while ago, or a new one at the player's grade. */

import { noteToday } from "../progress/run.js";
import { progressStore } from "../progress/store.js";
import { marked } from "../progress/totals.js";
import { syllabus } from "../syllabus.js";

/** How a try went. */
export const [MISSED, HINTED, CLEAN] = [0, 0.5, 1];
/** So many clean first tries raise the grade. A miss undoes two, so it settles at two right in three. */
const [STEPS_A_GRADE, STEPS_A_MISS] = [4, 2];
/** A missed puzzle comes back after so many other tries, or after so long. */
const [GAP_TRIES, GAP_MS] = [5, 12 * 3_600_000];

const tries = () => progressStore().progress.tries;
const timesTried = () => Object.values(tries()).flatMap((all) => all.map(([time]) => time));

/** @param {string} number */
const isMissed = (number) => tries()[number]?.at(-1)?.[1] === MISSED;

/** @param {string} number */
const lastTried = (number) => tries()[number]?.at(-1)?.[0] ?? 0;

/** @param {string} number */
function hasRested(number) {
  const last = lastTried(number);
  return Date.now() - last >= GAP_MS || timesTried().filter((t) => t > last).length >= GAP_TRIES;
}

/**
 * Straight after a miss the answer is fresh in mind, so another try does not count.
 * @param {string} number
 * @param {number} result
 */
export function noteTry(number, result) {
  progressStore().change((now) => {
    noteToday(now);
    if (isMissed(number) && !hasRested(number)) return;
    // Later than every other, even if the clock has been put back.
    const time = timesTried().reduce((latest, other) => Math.max(latest, other + 1), Date.now());
    now.tries[number] = [...(now.tries[number] ?? []), [time, result]];
  });
}

/** From 1. It follows from the first try at each puzzle, so that merged progress gives one grade. */
export function playersGrade() {
  const { grades, puzzles } = syllabus();
  const ticked = marked("puzzles");
  const firsts = puzzles.flatMap((grade, place) => {
    const number = String(place + 1);
    // A tick from before tries were noted counts as a clean one, long ago.
    const [time, result] = tries()[number]?.[0] ?? [0, ticked.has(number) ? CLEAN : HINTED];
    return result === HINTED ? [] : { time, result, bottom: (grade - 1) * STEPS_A_GRADE };
  });
  const top = grades.length * STEPS_A_GRADE - 1;
  let steps = 0;
  for (const { result, bottom } of firsts.sort((a, b) => a.time - b.time)) {
    // An easier puzzle solved, or a harder one missed, tells nothing.
    if (result === MISSED && bottom <= steps) steps = Math.max(0, steps - STEPS_A_MISS);
    if (result === CLEAN && bottom + STEPS_A_GRADE > steps)
      steps = Math.min(top, Math.max(steps, bottom) + 1);
  }
  return Math.floor(steps / STEPS_A_GRADE) + 1;
}

/**
 * The puzzle that has waited longest for another try, if one has waited long enough.
 * @param {string} [except]
 */
export function missedPuzzle(except) {
  const { puzzles } = syllabus();
  const [oldest] = Object.keys(tries())
    .filter((number) => Number(number) - 1 in puzzles && number !== except && isMissed(number))
    .sort((a, b) => lastTried(a) - lastTried(b));
  return oldest && hasRested(oldest) ? oldest : undefined;
}

/**
 * One not yet met, as near the player's grade as there is; or failing that, the one met longest ago.
 * @param {string} [after] the puzzle to go on from, round to the start if need be
 */
export function freshPuzzle(after) {
  const [{ puzzles }, ticked, grade] = [syllabus(), marked("puzzles"), playersGrade()];
  const numbers = puzzles.map((_, place) => String(place + 1));
  const isMet = (/** @type {string} */ number) => Number(ticked.has(number) || number in tries());
  const distance = (/** @type {string} */ number) => Math.abs(puzzles[Number(number) - 1] - grade);
  const from = numbers.indexOf(after ?? "") + 1;
  return [...numbers.slice(from), ...numbers.slice(0, from)]
    .filter((number) => number !== after)
    .sort(
      (a, b) => isMet(a) - isMet(b) || lastTried(a) - lastTried(b) || distance(a) - distance(b),
    )[0];
}
