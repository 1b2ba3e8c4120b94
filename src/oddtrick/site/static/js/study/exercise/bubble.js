/** The Coach's words beside the cards, and the log of them. */

import { find, make } from "../../lib/dom.js";
import { announce, answer } from "../../lib/speech.js";
import { rich } from "../../lib/text.js";

/** @type {Record<string, string>} */
const HEADINGS = { right: "Right.", wrong: "Try again.", hint: "Hint", shown: "Like this." };

const bubble = find("#play .bubble");
const log = find("#coach-log");

/**
 * @param {string} text
 * @param {string} kind
 */
function fill(text, kind) {
  find("p", bubble).replaceChildren(make("b", {}, HEADINGS[kind] ?? "Coach"), " ", rich(text));
  bubble.dataset.kind = kind;
  bubble.scrollTop = 0;
}

/**
 * @param {string} text
 * @param {string} [kind] a verdict, "hint" or "shown"
 */
export function say(text, kind = "") {
  fill(text, kind);
  const heading = HEADINGS[kind] ?? "";
  const label = heading !== "" && make("b", {}, heading);
  log.prepend(make("li", { "data-kind": kind }, label, make("p", {}, rich(text))));
  announce(`${heading} ${text}`.trim());
}

/**
 * Answer the player at once. It is not logged.
 * @param {string} text
 */
export function aside(text) {
  fill(text, "");
  answer(text);
}
