/** What the organiser calls out before a hand, for a room with no display. */

import { hasFixedPairs, placeInWords, withCommas } from "../format.js";
import { show } from "./controls.js";
import { isFirstOfParty, listed, partyName } from "./parties.js";

/** @import {DrivePlayer, OrganiserRoom} from "../../transport/types.js" */

/**
 * Tables open and close at the top of the room.
 * @param {OrganiserRoom} view
 */
function tablesChanged({ table_count: now, desk: { tables_before: before } }) {
  const [least, count] = [Math.min(now, before) + 1, Math.abs(now - before)];
  const numbers = Array.from({ length: count }, (_, at) => least + at);
  const verb = now > before ? "open" : "close";
  if (count < 2) return count ? `Table ${least} ${verb}s.` : "";
  return `Tables ${withCommas(numbers).join("")} ${verb}.`;
}

/**
 * @param {OrganiserRoom} view
 * @param {DrivePlayer[]} players
 */
const heads = (view, players) => players.filter(({ id }) => isFirstOfParty(view, id));

/** @param {OrganiserRoom} view */
function seatsToCall(view) {
  const players = view.desk.redirected.map((id) => view.players[id]);
  return heads(view, players).map(({ id, table, seat }) => {
    const place = placeInWords({ table, seat: hasFixedPairs(view) ? null : seat });
    return `${partyName(view, id)} to ${place}.`;
  });
}

/**
 * On paper the seats are not known.
 * @param {OrganiserRoom} view
 */
function comingIn(view) {
  const back = view.players.filter(({ status, was_out: wasOut }) => wasOut && status === "playing");
  const names = heads(view, back).map(({ id }) => partyName(view, id));
  return names.length ? [`Coming in, to the empty seats: ${listed(names)}.`] : [];
}

/** @param {OrganiserRoom} view */
export function drawAnnouncement(view) {
  const exceptions = view.settings.paper ? comingIn(view) : seatsToCall(view);
  show({
    "#call": view.hand > 1,
    "#call b": view.has_moved ? "Call the move." : "No move before this hand.",
    "#call bdi": [tablesChanged(view), ...exceptions].join(" ").trim(),
  });
}
