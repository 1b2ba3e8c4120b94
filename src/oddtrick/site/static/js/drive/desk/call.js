/** What the organiser calls out before a hand, for a room with no display. */

import { withCommas } from "../names.js";
import { inPairs, placeInWords } from "../words.js";
import { onRoom, show } from "./desk.js";
import { headsParty, listed, partyName } from "./parties.js";

/** @import {OrganisersRoom, Player} from "../types.js" */

/**
 * Tables open and close at the top of the room.
 * @param {OrganisersRoom} latest
 */
function tablesChanged({ table_count: now, desk: { tables_before: before } }) {
  const [least, count] = [Math.min(now, before) + 1, Math.abs(now - before)];
  const numbers = Array.from({ length: count }, (_, at) => least + at);
  const verb = now > before ? "open" : "close";
  if (count < 2) return count ? `Table ${least} ${verb}s.` : "";
  return `Tables ${withCommas(numbers).join("")} ${verb}.`;
}

/**
 * @param {OrganisersRoom} latest
 * @param {Player[]} players
 */
const heads = (latest, players) => players.filter(({ id }) => headsParty(latest, id));

/** @param {OrganisersRoom} latest */
function seatsToCall(latest) {
  const players = latest.desk.redirected.map((id) => latest.players[id]);
  return heads(latest, players).map(({ id, table, seat }) => {
    const place = placeInWords({ table, seat: inPairs(latest) ? null : seat });
    return `${partyName(latest, id)} to ${place}.`;
  });
}

/**
 * On paper the seats are not known.
 * @param {OrganisersRoom} latest
 */
function comingIn(latest) {
  const back = latest.players.filter(
    ({ status, was_out: wasOut }) => wasOut && status === "playing",
  );
  const names = heads(latest, back).map(({ id }) => partyName(latest, id));
  return names.length ? [`Coming in, to the empty seats: ${listed(names)}.`] : [];
}

onRoom((latest) => {
  const exceptions = latest.settings.paper ? comingIn(latest) : seatsToCall(latest);
  show({
    "#call": latest.hand > 1,
    "#call b": latest.has_moved ? "Call the move." : "No move before this hand.",
    "#call bdi": [tablesChanged(latest), ...exceptions].join(" ").trim(),
  });
});
