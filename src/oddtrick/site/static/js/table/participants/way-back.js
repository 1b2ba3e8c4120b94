/** At the player's own game: the way back to a table with friends. */

import { find, onPress } from "../../lib/dom.js";
import { asApiError, askTable } from "../../transport/api.js";
import { declineOffer, forgetSharedTicket, offeredTicket } from "../credentials.js";
import { connection, focusHand, onFeed } from "../play.js";
import { wayBackIn } from "./people.js";

const offer = find("#way-back");

/**
 * @param {string} words
 * @param {string} label
 * @param {string} href
 */
function show(words, label, href) {
  find("b", offer).textContent = words;
  Object.assign(find("a", offer), { href, textContent: label });
  offer.hidden = false;
}

/** The seat may have gone since, so the server is asked before anything is promised. */
async function offerSeat() {
  const ticket = offeredTicket();
  if (!ticket) return;
  try {
    await askTable(ticket, "");
    if (!connection.side) show("You have a seat with friends.", "Go back to it", `/t/${ticket.id}`);
  } catch (error) {
    if (!asApiError(error).passing) forgetSharedTicket(ticket);
  }
}

onFeed(({ company }, catchingUp) => {
  if (!catchingUp) return;
  offer.hidden = true;
  if (company) connection.unseatedAt = null;
  else if (connection.unseatedAt) {
    const link = wayBackIn(connection.unseatedAt);
    if (link) show("You gave up that seat.", "Join again, or watch", link);
    else show("You no longer have that seat.", "Join with a new code", "/join");
  } else offerSeat();
});
find("a", offer).addEventListener("click", async (event) => {
  const ticket = !connection.unseatedAt && offeredTicket();
  if (!ticket) return;
  // The link would go round by the waiting room.
  event.preventDefault();
  await connection.returnTo(ticket, { purpose: "shared" });
  focusHand();
});
onPress(find("button", offer), () => {
  if (!connection.unseatedAt) declineOffer();
  connection.unseatedAt = null;
  offer.hidden = true;
  focusHand();
});
