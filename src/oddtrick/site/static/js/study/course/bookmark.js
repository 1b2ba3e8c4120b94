/** How far the player has got in the first course. Like an unfinished game, it is always kept. */

import { load, save } from "../../lib/storage.js";
import { isNew, stopBeingNew } from "../../table/newcomer.js";
import { progressStore } from "../progress/store.js";

/** @import {ExercisePlace} from "../../transport/types.js" */
/**
 * @typedef {object} Bookmark
 * @property {string} [part] the name of the part that is under way, if one is
 * @property {number} [deal] in that part, from 1
 * @property {ExercisePlace} [place] in that deal, if it is a long one
 * @property {boolean} [skipped] since it was last opened
 * @property {boolean} [finished] at any time
 */

/** @type {Bookmark} this visit's memory, for when storage is blocked */
let held = {};

/** @returns {Bookmark} */
export const bookmark = () => load("course") ?? held;

/** @param {Bookmark} changes */
export function moveBookmark(changes) {
  held = { ...bookmark(), ...changes };
  save("course", held);
}

export const hasFinishedCourse = () =>
  Boolean(bookmark().finished || progressStore().progress.marks.course?.includes("finished"));

export const isTakingCourse = () => Boolean(bookmark().part && !bookmark().skipped);

/** Whether to offer it unasked. */
export const isCourseOnOffer = () => isNew() && !hasFinishedCourse();

export function skipCourse() {
  stopBeingNew();
  if (bookmark().part) moveBookmark({ skipped: true });
}
