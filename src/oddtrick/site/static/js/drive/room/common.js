/** What the display and the phones all show of a drive: its state, timer, standings and prizes. */

import { find, make, redraw, unseen, write } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { bdi, PURPOSES, rankInFigures, TRICKS, trumpsLabel, withCommas } from "../format.js";

/** @import {DisplayRoom, DriveLeader, DrivePrize, DriveTableResult} from "../../transport/types.js" */
/** @import {DriveHeading} from "../polling.js" */

/**
 * A paragraph as data, so that it is redrawn, and read aloud, only when it changes.
 * @typedef {string | {name: string}} Piece
 * @typedef {{kind?: string, text: Piece[]}} Line
 */

const DELETED = "This drive has been deleted. Its organiser can still bring it back.";

/** @param {DriveHeading} view */
export function drawFrame(view) {
  write("#purpose", PURPOSES[view.purpose]);
  write("#deleted", view.discarded ? DELETED : "");
  find("#live").hidden = view.discarded;
}

/**
 * A phone's line about the hand.
 * @param {DriveHeading} view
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

/** @param {DriveHeading} view */
export const handOf = ({ hand, hands }) => `Hand ${hand} of ${hands}`;

export const CHECKING = "The organiser is checking the result";
export const LEVEL = "The round is level. Cut, and tell the organiser who won.";

/** @param {number} tricks North and South's */
export const scoreInWords = (tricks) => `${tricks}–${TRICKS - tricks}`;

/** @param {DriveTableResult} result */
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
  const pieces = text.map((piece) => (typeof piece === "string" ? piece : bdi(piece.name)));
  return make("p", { class: kind }, ...pieces);
}

/**
 * @param {string} selector
 * @param {(Line | false | null)[]} lines
 */
export function drawLines(selector, lines) {
  const present = lines.filter((each) => !!each);
  redraw(find(selector), present, paragraph);
}

/**
 * @param {string[]} names
 * @returns {Piece[]}
 */
export const namesListed = (names) => withCommas(names.map((name) => ({ name })));

const TICK_MS = 250;

/**
 * Count the hand's timer down between the server's answers.
 * @param {() => {view: DriveHeading | null, secondsLeft: number | null} | null} source
 * @param {AbortSignal} signal
 */
export function runTimer(source, signal) {
  const timer = find("#timer");
  const ticks = setInterval(() => {
    const { view, secondsLeft = null } = source() ?? {};
    timer.hidden = !view || secondsLeft === null || view.at_interval;
    if (!view || secondsLeft === null) return;
    const seconds = Math.ceil(secondsLeft);
    const stopped = seconds < view.settings.timer * 60 ? "Paused" : "Time allowed";
    const label = !seconds ? "Time is up" : view.timer?.running ? "Time left" : stopped;
    const figures = formatClock(seconds);
    timer.classList.toggle("over", !seconds);
    redraw(timer, [`${label} `, figures], (text) =>
      make(text === figures ? "b" : "span", {}, text),
    );
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticks));
}

/** @param {DisplayRoom} view */
export function standingsTitle({ final, checking, leaders }) {
  if (checking) return "Scores so far, still being checked";
  return final ? "Final scores" : `Scores after hand ${leaders.after}`;
}

/**
 * Until the result is final, the list is of ties.
 * @param {DisplayRoom} view
 */
export const prizesTitle = ({ prizes }) =>
  prizes.some(({ winners }) => winners.length) ? "Prizes" : "The prizes wait for a cut";

/** @param {DriveLeader} leader */
export function leaderRow({ rank, name, total_text }) {
  const place = make("span", {}, `${rankInFigures(rank)} `);
  return make("p", { class: "leader" }, place, bdi(name), " ", make("b", {}, total_text));
}

/** @param {DrivePrize} prize */
export function prizeTitle({ title, category }) {
  return [title, ...(category ? [" (", { name: category }, ")"] : [])];
}

/** @param {DrivePrize} prize */
export function prizeRow(prize) {
  const score = prize.score === null ? [] : [`\u00a0·\u00a0${prize.score_text}`];
  const heading = line("prize-title", ...prizeTitle(prize), ...score);
  return make("div", { class: "prize" }, paragraph(heading), paragraph(outcome(prize)));
}

/** @param {DrivePrize} prize */
function outcome({ score, tied, winners }) {
  if (score === null) return line("undecided", "Waits for the cut");
  const names = (winners.length ? winners : tied).map(({ name }) => name);
  // A fixed pair's name has an "and" of its own.
  const who = names.some((name) => name.includes(" and "))
    ? names.flatMap((name, at) => (at ? ["; ", { name }] : [{ name }]))
    : namesListed(names);
  if (!winners.length) return line("undecided", "A tie, to be cut for: ", ...who);
  const how = winners.length > 1 ? " (shared)" : tied.length ? " (on a cut)" : "";
  return line("winners", ...who, how);
}
