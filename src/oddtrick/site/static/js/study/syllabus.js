/** What there is to learn, as `site/syllabus.py` wrote it into the page. */

import { find } from "../lib/dom.js";

/**
 * @typedef {object} ListedLesson
 * @property {string} name
 * @property {string} game
 * @property {string} title
 * @property {string} summary
 * @property {boolean} in_course whether the first course has it too
 *
 * @typedef {object} Syllabus
 * @property {ListedLesson[]} lessons in order
 * @property {string[]} grades their names, the easiest first
 * @property {number[]} puzzles each one's grade, from 1, in order of number
 */

/** @returns {Syllabus} */
export const syllabus = () => JSON.parse(find("#syllabus").dataset.json ?? "");
