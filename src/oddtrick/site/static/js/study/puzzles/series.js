/** A run of puzzles, which an element lists in `data-series`. */

import { marked } from "../progress/marks.js";

/** @param {HTMLElement} element */
export const seriesOf = (element) => (element.dataset.series ?? "").split(" ");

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
  return `/puzzles/${number}${theme ? `?theme=${theme}` : ""}`;
}
