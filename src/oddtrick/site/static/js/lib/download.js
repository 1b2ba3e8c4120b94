/** Handing the player a file that the page has made. */

import { today } from "./dates.js";
import { make } from "./dom.js";

const FETCHED_WITHIN_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FETCHED_WITHIN_MS);
}

/**
 * Returns the file's name.
 * @param {string} subject
 * @param {object} data
 */
export function downloadJson(subject, data) {
  const name = `oddtrick-${subject}-${today()}.json`;
  download(name, new Blob([`${JSON.stringify(data)}\n`], { type: "application/json" }));
  return name;
}
