/** What the display and the phones all say of a drive, and how they say it. */

import { find, make, redraw, unseen, write } from "../../lib/dom.js";
import { withCommas } from "../names.js";
import { named, PURPOSES, TRICKS, trumpsLabel } from "../words.js";

/** @import {Heading, Result} from "../types.js" */

/**
 * A paragraph as data, so that it is redrawn, and read aloud, only when it changes.
 * @typedef {string | {name: string}} Piece
 * @typedef {{kind?: string, text: Piece[]}} Line
 */

const DELETED = "This drive has been deleted. Its organiser can still bring it back.";

/** @param {Heading} view */
export function drawFrame(view) {
  write("#purpose", PURPOSES[view.purpose]);
  write("#deleted", view.discarded ? DELETED : "");
  find("#live").hidden = view.discarded;
}

/**
 * A phone's line about the hand.
 * @param {Heading} view
 */
export function drawNow(view) {
  const { finished, trumps } = view;
  const hand = view.at_interval ? `Interval, then hand ${view.hand}` : handOf(view);
  redraw(find("#now"), view.discarded ? [] : [[finished, hand, trumps]], () =>
    finished
      ? make("span", {}, "Finished")
      : make("span", {}, hand, make("b", {}, unseen(". Trumps: "), trumpsLabel(trumps))),
  );
}

/** @param {Heading} view */
export const handOf = ({ hand, hands }) => `Hand ${hand} of ${hands}`;

export const CHECKING = "The organiser is checking the result";
export const LEVEL = "The round is level. Cut, and tell the organiser who won.";

/** @param {number} tricks North and South's */
export const scoreInWords = (tricks) => `${tricks}–${TRICKS - tricks}`;

/** @param {Result} result */
export function tableState({ ns_tricks, disputes, level, cut }) {
  if (ns_tricks === null) return "waiting";
  return disputes.length ? "check" : level && !cut ? "cut" : "in";
}

/**
 * @param {string} kind its class
 * @param {...Piece} text
 * @returns {Line}
 */
export const line = (kind, ...text) => ({ kind, text });

/** @param {Line} line */
export function paragraph({ kind = "", text }) {
  const pieces = text.map((piece) => (typeof piece === "string" ? piece : named(piece.name)));
  return make("p", { class: kind }, ...pieces);
}

/**
 * @param {string} selector
 * @param {(Line | false | null)[]} lines
 */
export function drawLines(selector, lines) {
  redraw(
    find(selector),
    lines.filter((each) => !!each),
    paragraph,
  );
}

/**
 * @param {string[]} names
 * @returns {Piece[]}
 */
export const namesListed = (names) => withCommas(names.map((name) => ({ name })));
