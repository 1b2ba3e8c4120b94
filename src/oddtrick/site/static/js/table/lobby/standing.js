/** How things stand at a table's link, in a sentence and in which parts of the page are shown. */

import { find, make, redraw } from "../../lib/dom.js";
import { mayHaveBot, nameOf } from "./chairs.js";

/** @import {Company} from "../types.js" */

/** @param {Company} company */
export const openSeats = ({ seats }) => seats.filter(({ kind }) => kind === "open");

/**
 * @param {Company} company
 * @returns {string[]} a name, and the words after it
 */
function sentence(company) {
  const open = openSeats(company).length;
  if (company.seat) {
    if (!open) return ["", "Your game is under way."];
    const more = open === 1 ? "one more player" : `${open} more players`;
    return ["", `Waiting for ${more}. Play starts once every seat is taken.`];
  }
  if (!open) {
    return ["", "This table is full. You can watch, or ask the host for a seat between deals."];
  }
  const host = company.seats.find((sitter) => sitter.host && sitter.name);
  const invited = host ? " has invited you." : "You are invited.";
  return [host ? nameOf(host) : "", `${invited} Type your name, and take a seat.`];
}

/** @param {boolean} unseated whether the reader had a seat until just now */
export function showReplaced(unseated) {
  const lead = unseated ? "You no longer have a seat at this table, and its" : "This";
  const words = `${lead} invitation has been replaced. Ask the host for the new one.`;
  redraw(find("#standing"), [words], (text) => make("span", {}, text));
  for (const part of ["#gathering", "#watch-full", "#to-table"]) find(part).hidden = true;
  for (const part of ["#new-code", "#own-table"]) find(part).hidden = false;
  find("#standing").focus();
}

/** @param {Company} company */
export function showStanding(company) {
  const { seat, waiting, seats } = company;
  const hosting = seats.some((sitter) => sitter.host && sitter.seat === seat);
  redraw(find("#standing"), [sentence(company)], ([name, words]) =>
    make("span", {}, make("bdi", {}, name), words),
  );
  // A host's first job is to pass the link on.
  if (hosting && find("#sharing").previousElementSibling)
    find("#gathering").prepend(find("#sharing"));
  const shown = {
    "#gathering": true,
    "#guest": !seat && waiting,
    "#watch-instead": !seat && waiting,
    "#watch-full": !seat && !waiting,
    "#own-table": !seat && !waiting,
    "#to-table": seat && !waiting,
    "#fill": openSeats(company).some(mayHaveBot),
  };
  for (const [part, wanted] of Object.entries(shown)) find(part).hidden = !wanted;
}
