/** What the table page adds when friends are at it. */

import { reloadPage } from "../../lib/navigation.js";
import { addressHasTable } from "../credentials.js";
import { offerSharedTable } from "../notices.js";
import { addSeatsDialog } from "./dialog.js";
import { createSeating } from "./people.js";
import { addPrompt } from "./prompt.js";
import { addClock, addTurnSignal } from "./turn.js";

/** @import {Table} from "../table.js" */
/** @import {Feed} from "../../transport/types.js" */

/**
 * What this table goes without. The stylesheet hides whatever has one of these in `data-needs`.
 * @param {Feed} feed
 */
function lacking({ company: participants, deal_over, drive }) {
  if (drive) return ["company", "practice", "match", ...(deal_over ? [] : ["open-cards"])];
  if (!participants) return ["company"];
  const { seat, settings } = participants;
  const has = {
    seat,
    hints: seat && settings.hints,
    tracker: settings.tracker,
    "take-backs": seat && settings.take_backs,
    "open-cards": seat && deal_over,
  };
  return ["practice", ...Object.entries(has).flatMap(([name, had]) => (had ? [] : name))];
}

/**
 * The feed holds only the current deal, so one that ended while the page slept brings no frames.
 * @param {Table} table
 */
function tellOfMissedEndings(table) {
  /** @type {Feed | null} */
  let before = null;
  let dealsScored = 0;
  let missed = "";

  /** @param {Feed} feed */
  function missedEnding({ frames, match }) {
    if (before?.deal_over || frames[0]?.kind !== "deal" || !match) return "";
    if (match.previous) return "While you were away, that game ended and a new one began.";
    if (match.sheet.length <= dealsScored) return "";
    return `While you were away, the last deal ended: ${match.sheet.at(-1)?.text}`;
  }

  table.onFeed((feed, catchingUp) => {
    if (catchingUp) missed = "";
    else if (feed.company) missed ||= missedEnding(feed);
    dealsScored = feed.match?.sheet.length ?? dealsScored;
    before = feed;
  });
  table.onScene(() => {
    if (!missed || !table.playback.idle) return;
    table.coach.preface(missed);
    missed = "";
  });
}

/** @param {Table} table */
export function addSharedTable(table) {
  const { signal } = table;
  const seating = createSeating(table);
  addClock(table);
  addSeatsDialog(table, seating);
  addPrompt(table, seating);
  addTurnSignal(table);
  offerSharedTable(table, seating.invitationTo);
  tellOfMissedEndings(table);
  const { dataset } = document.documentElement;
  table.onFeed((feed) => {
    dataset.lacks = lacking(feed).join(" ");
  });
  addEventListener("hashchange", () => addressHasTable() && reloadPage(), { signal });
}
