/** What a screen reader is told. */

import { find, make } from "./dom.js";
import { cardsInWords, rich, spoken } from "./text.js";

const LINES_KEPT = 400;

/** @param {string} text */
const line = (text) => make("p", {}, rich(cardsInWords(text)));

/**
 * Say something, and keep it to be reread.
 * @param {string} text
 */
export function announce(text) {
  const log = find("#spoken-log");
  log.append(line(text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * Replace the log with lines to reread, without saying them all.
 * @param {string[]} texts
 */
export function restoreLog(texts) {
  find("#spoken-log").replaceChildren(make("div", { "aria-live": "off" }, ...texts.map(line)));
}

/**
 * Answer a question at once. A new element each time makes a repeated answer heard again.
 * @param {string} text
 */
export function answer(text) {
  find("#spoken-now").replaceChildren(make("p", {}, spoken(text)));
}
