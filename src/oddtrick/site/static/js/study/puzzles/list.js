/** The list of puzzles: the one that suits the player, and each series' next unsolved. */

import { address } from "../../lib/addresses.js";
import { find, findAll } from "../../lib/dom.js";
import { keepBox } from "../progress/keep-box.js";
import { progressStore } from "../progress/store.js";
import { marked } from "../progress/totals.js";
import { syllabus } from "../syllabus.js";
import { freshPuzzle, missedPuzzle, playersGrade } from "./choosing.js";

/** @param {HTMLElement} element it lists a run of puzzles in `data-series` */
const seriesOf = (element) => (element.dataset.series ?? "").split(" ");

/**
 * The address of the first unsolved puzzle, or failing that, of the first of all.
 * @param {HTMLElement} element
 * @param {string} [after] the puzzle to go on from, round to the start if need be
 */
export function nextIn(element, after = "") {
  const [numbers, solved] = [seriesOf(element), marked("puzzles")];
  const start = numbers.indexOf(after) + 1;
  const others = [...numbers.slice(start), ...numbers.slice(0, start)].filter((n) => n !== after);
  const number = others.find((other) => !solved.has(other)) ?? others[0];
  return address(`/puzzles/${number}?${element.dataset.query}`);
}

function draw() {
  const [solved, played] = [marked("puzzles"), marked("famous")];
  for (const series of findAll("[data-series]")) {
    const numbers = seriesOf(series);
    const done = numbers.filter((number) => solved.has(number)).length;
    if (series.dataset.query) find("a", series).setAttribute("href", nextIn(series));
    find(".solved", series).textContent = `${done} of ${numbers.length} solved`;
    series.style.setProperty("--done", String(done / numbers.length));
  }
  const missed = missedPuzzle();
  Object.assign(find(".next-up a"), {
    href: address(`/puzzles/${missed ?? freshPuzzle()}`),
    textContent: missed ? "Try one that you missed" : "Next puzzle",
  });
  find("#my-grade").textContent = `Your grade is ${syllabus().grades[playersGrade() - 1]}.`;
  for (const link of findAll("[data-puzzle], [data-famous]")) {
    const { puzzle = "", famous = "" } = link.dataset;
    link.classList.toggle("done", solved.has(puzzle) || played.has(famous));
  }
}

export function start() {
  find("#keep").append(keepBox());
  progressStore().subscribe(draw);
}
