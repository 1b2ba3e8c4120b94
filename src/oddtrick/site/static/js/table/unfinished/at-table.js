/** At the table: keeps the list of unfinished games, and reminds the player of one that they left. */

import { find, onPress } from "../../lib/dom.js";
import { connection, focusHand, onFeed } from "../play.js";
import { addressOf, listGame, nameOf, noteTable, onUnfinished, unfinishedGames } from "./games.js";

/** @import {Match} from "../types.js" */

const reminder = find("#left-unfinished");

/** @type {Match | null} */
let match = null;

/** The side table last played at, unless the player has played on elsewhere. Friends have their own. */
function leftBehind() {
  const [latest] = unfinishedGames();
  const wanted = latest?.side && latest.side.purpose !== "shared" && !latest.declined;
  return wanted && !connection.side ? latest : null;
}

let left = leftBehind();

function remind() {
  left = leftBehind();
  reminder.hidden = !left;
  if (!left) return;
  find("b", reminder).textContent = `${nameOf(left)}.`;
  find("a", reminder).setAttribute("href", addressOf(left));
}

onFeed((feed, catchingUp) => {
  // The reminder stays put during a deal, or the cards would move under the player's finger.
  if (catchingUp || feed.match) remind();
  match = feed.match ?? match;
  if (connection.ticket && match) noteTable(connection.ticket, connection.side, feed, match);
});
onUnfinished(() => reminder.hidden || remind());
onPress(find("button", reminder), () => {
  if (left) listGame({ ...left, declined: true });
  reminder.hidden = true;
  focusHand();
});
