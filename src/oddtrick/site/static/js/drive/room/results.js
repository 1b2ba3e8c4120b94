/** The standings and the prizes, in words that the display and the phones share. */

import { make } from "../../lib/dom.js";
import { named, rankInFigures } from "../words.js";
import { line, namesListed, paragraph } from "./frame.js";

/** @import {DisplayView, Leader, Prize} from "../types.js" */

/** @param {DisplayView} view */
export function standingsTitle({ final, checking, leaders }) {
  if (checking) return "Scores so far, still being checked";
  return final ? "Final scores" : `Scores after hand ${leaders.after}`;
}

/**
 * Until the result is final, the list is of ties.
 * @param {DisplayView} view
 */
export const prizesTitle = ({ prizes }) =>
  prizes.some(({ winners }) => winners.length) ? "Prizes" : "The prizes wait for a cut";

/** @param {Leader} leader */
export function leaderRow({ rank, name, total_text }) {
  const place = make("span", {}, `${rankInFigures(rank)} `);
  return make("p", { class: "leader" }, place, named(name), " ", make("b", {}, total_text));
}

/** @param {Prize} prize */
export function prizeTitle({ title, category }) {
  return [title, ...(category ? [" (", { name: category }, ")"] : [])];
}

/** @param {Prize} prize */
export function prizeRow(prize) {
  const score = prize.score === null ? [] : [`\u00a0·\u00a0${prize.score_text}`];
  const heading = line("prize-title", ...prizeTitle(prize), ...score);
  return make("div", { class: "prize" }, paragraph(heading), paragraph(outcome(prize)));
}

/** @param {Prize} prize */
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
