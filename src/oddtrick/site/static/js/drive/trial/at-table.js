/** What the table page adds for one hand of a trial drive. */

import { find, findAll } from "../../lib/dom.js";
import { connection, onFeed, presenter } from "../../table/play.js";
import { addressWithKey } from "../keys.js";

onFeed(({ drive }, catchingUp) => {
  if (!catchingUp) return;
  presenter.board.botNames = drive?.names;
  if (!drive || !connection.ticket) return;
  // The seat's token is the drive's too.
  const address = addressWithKey({ id: drive.id, token: connection.ticket.token }, "trial");
  for (const link of findAll(".to-drive")) link.setAttribute("href", address);
  find("#drive-room").textContent = `Hand ${drive.hand} of ${drive.hands}`;
});
