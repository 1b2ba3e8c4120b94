/** The table page with friends at it. Each module imported here looks after its own part. */

import { addressHasTable } from "../credentials.js";
import { onFeed, onScene, presenter } from "../play.js";
import { preface } from "../stage/coach.js";
import "./clock.js";
import "./panel.js";
import "./prompt.js";
import "./turn-sign.js";
import "./way-back.js";

/** @import {Feed} from "../types.js" */

/** @type {Feed | null} */
let before = null;
let dealsScored = 0;
let missed = "";

/**
 * What this table goes without. The stylesheet hides whatever has one of these in `data-needs`.
 * @param {Feed} feed
 */
function lacking({ company, deal_over, drive }) {
  if (drive) return ["company", "practice", "match", ...(deal_over ? [] : ["open-cards"])];
  if (!company) return ["company"];
  const { seat, settings } = company;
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
 * @param {Feed} feed
 */
function missedEnding({ frames, match }) {
  if (before?.deal_over || frames[0]?.kind !== "deal" || !match) return "";
  if (match.previous) return "While you were away, that game ended and a new one began.";
  if (match.sheet.length <= dealsScored) return "";
  return `While you were away, the last deal ended: ${match.sheet.at(-1)?.text}`;
}

onFeed((feed, catchingUp) => {
  document.documentElement.dataset.lacks = lacking(feed).join(" ");
  if (catchingUp) missed = "";
  else if (feed.company) missed ||= missedEnding(feed);
  dealsScored = feed.match?.sheet.length ?? dealsScored;
  before = feed;
});
onScene(() => {
  if (!missed || !presenter.idle) return;
  preface(missed);
  missed = "";
});
addEventListener("hashchange", () => addressHasTable() && location.reload());
