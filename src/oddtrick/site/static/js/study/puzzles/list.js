/** The list of puzzles: each link leads to the next one unsolved. */

import { address } from "../../lib/addresses.js";
import { find, findAll } from "../../lib/dom.js";
import { keepBox } from "../progress/keep-box.js";
import { progressStore } from "../progress/store.js";
import { marked } from "../progress/totals.js";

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
  const theme = element.dataset.themeName;
  return address(`/puzzles/${number}${theme ? `?theme=${theme}` : ""}`);
}

function draw() {
  const [solved, played] = [marked("puzzles"), marked("famous")];
  for (const series of findAll("[data-series]")) {
    const numbers = seriesOf(series);
    const done = numbers.filter((number) => solved.has(number)).length;
    find("a", series).setAttribute("href", nextIn(series));
    find(".solved", series).textContent = `${done} of ${numbers.length} solved`;
    series.style.setProperty("--done", String(done / numbers.length));
  }
  const allSolved = seriesOf(find(".next-up")).every((number) => solved.has(number));
  find(".next-up a").textContent = allSolved ? "Start again" : "Next unsolved puzzle";
  for (const link of findAll("[data-puzzle], [data-famous]")) {
    const { puzzle = "", famous = "" } = link.dataset;
    link.classList.toggle("done", solved.has(puzzle) || played.has(famous));
  }
}

export function start() {
  find("#keep").append(keepBox());
  progressStore().subscribe(draw);
}
