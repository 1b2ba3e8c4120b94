/** The list of puzzles: each link leads to the next one unsolved. */

import { find, findAll } from "../../lib/dom.js";
import { keepBox, marked, onMarks } from "../progress/marks.js";
import { nextIn, seriesOf } from "./series.js";

find("#keep").append(keepBox());

onMarks(() => {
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
});
