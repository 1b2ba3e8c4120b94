/** The panel that takes the table's place when a lesson is over. */

import { find, findAll, make } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";

/** @param {string[]} remember */
export function listToRemember(remember) {
  find("#remember").replaceChildren(...remember.map((text) => make("li", {}, rich(text))));
}

/** @param {HTMLElement} ending */
export function showInPlaceOfTable(ending) {
  for (const part of findAll("#play, .skip, .ending")) part.hidden = part !== ending;
  find("h2", ending).focus();
  scrollTo(0, 0);
}
