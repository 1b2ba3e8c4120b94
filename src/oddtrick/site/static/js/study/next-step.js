/** The one thing that the app suggests doing next. It is chosen here, from progress, for every page. */

import { address } from "../lib/addresses.js";
import { find } from "../lib/dom.js";
import { counted, today } from "../lib/format.js";
import { settings } from "../lib/settings.js";
import { rich } from "../lib/text.js";
import { hasFinishedADeal } from "../table/newcomer.js";
import { hasFinishedCourse, isCourseOnOffer, isTakingCourse } from "./course/bookmark.js";
import { drillsDue } from "./progress/drills.js";
import { asFile } from "./progress/merge.js";
import { runInWords } from "./progress/run.js";
import { progressStore } from "./progress/store.js";
import { marked } from "./progress/totals.js";
import { freshPuzzle, missedPuzzle } from "./puzzles/choosing.js";
import { syllabus } from "./syllabus.js";

/** @typedef {{path: string, title: string, about: string, action: string}} Step */
/** @typedef {{game?: string, lesson?: string, puzzle?: string}} Finished what just ended, if anything */

/** @returns {Step | undefined} */
function course() {
  if (hasFinishedCourse() || !(isCourseOnOffer() || isTakingCourse())) return;
  return {
    path: "/course",
    title: "Whist in twenty minutes",
    about: "From your first card to a whole deal on your own. You need know nothing.",
    action: isTakingCourse() ? "Carry on with the course" : "Start the course",
  };
}

/** @returns {Step | undefined} */
function drills() {
  const due = drillsDue();
  if (!due) return;
  return {
    path: due.path,
    title: `${counted(due.count, "drill")} from your own play`,
    about: "Go back to where you went wrong, and find a better way.",
    action: "Practise",
  };
}

/**
 * @param {string | undefined} number
 * @param {string} about
 * @returns {Step | undefined}
 */
function puzzle(number, about) {
  if (!number) return;
  return { path: `/puzzles/${number}`, title: `Puzzle ${number}`, about, action: "Try it" };
}

/**
 * Someone who has just learnt the rules should play, before there is any more to learn.
 * @returns {Step | undefined}
 */
function firstGame() {
  const done = marked("lessons");
  const basicsAlone = syllabus().lessons.every(
    ({ name, in_course }) => done.has(name) === in_course,
  );
  if (!basicsAlone || Object.keys(asFile(progressStore().progress).totals).length) return;
  return {
    path: "/",
    title: "Play a game",
    about: "You know the rules. Try them against the computer, with the Coach beside you.",
    action: "Play",
  };
}

/**
 * @param {Finished} finished
 * @returns {Step | undefined}
 */
function lesson({ game, lesson }) {
  const [{ lessons }, ticked] = [syllabus(), marked("lessons")];
  const knowsRules =
    hasFinishedCourse() || (settings.wording === "club" && hasFinishedADeal("classic"));
  const done = lessons.map(({ name, in_course }) => ticked.has(name) || (in_course && knowsRules));
  // Someone who began in the middle goes on from there, and comes back to the rest at the end.
  const from = lesson ? lessons.findIndex(({ name }) => name === lesson) : done.lastIndexOf(true);
  const waiting = [...lessons.keys()].filter((place) => !done[place]);
  const inTurn = [...waiting.filter((place) => place > from), ...waiting];
  const place = inTurn.find((place) => lessons[place].game === game) ?? inTurn[0];
  if (place === undefined) return;
  const { name, title, summary } = lessons[place];
  return { path: `/lessons/${name}`, title, about: summary, action: `Start lesson ${place + 1}` };
}

/** @returns {Step | undefined} */
function dealOfTheDay() {
  if (progressStore().progress.attempts[today()]) return;
  return {
    path: "/daily",
    title: "The deal of the day",
    about: "The same cards for all. Beat the computer.",
    action: "Play it",
  };
}

/**
 * Someone who has just finished a puzzle is in the mood for more, so they are sent to no lesson.
 * @param {Finished} [finished]
 */
export function nextStep(finished = {}) {
  const unlessPuzzling = (/** @type {Step | undefined} */ step) =>
    finished.puzzle ? undefined : step;
  return /** @type {Step} */ (
    unlessPuzzling(course()) ??
      drills() ??
      puzzle(
        missedPuzzle(finished.puzzle),
        "You missed this one before. Can you find the way now?",
      ) ??
      unlessPuzzling(
        (finished.game ? undefined : firstGame()) ?? lesson(finished) ?? dealOfTheDay(),
      ) ??
      puzzle(freshPuzzle(finished.puzzle), "A new one, as hard as your results call for.")
  );
}

/**
 * Keep `parts/next-step.html` up to date. Returns a function that draws it again.
 * @param {HTMLElement} holder
 * @param {() => Finished} [finished]
 */
export function showNextStep(holder, finished) {
  function draw() {
    const { path, title } = nextStep(finished?.());
    find("a", holder).setAttribute("href", address(path));
    find("a span", holder).replaceChildren(
      rich(`Next${path.startsWith("/lessons/") ? " lesson" : ""}: ${title}`),
    );
    find(".run", holder).textContent = runInWords();
  }
  progressStore().subscribe(draw);
  return draw;
}
