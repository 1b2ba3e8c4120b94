/** What the table page adds for one hand of a trial drive. */

import { find, findAll } from "../../lib/dom.js";
import { addressWithKey } from "../keys.js";

/** @param {import("../../table/table.js").Table} table */
export function addTrialDrive({ board, connection, onFeed }) {
  onFeed(({ drive }, catchingUp) => {
    if (!catchingUp) return;
    board.botNames = drive?.names;
    if (!drive || !connection.credentials) return;
    // The seat's token is the drive's too.
    const address = addressWithKey({ id: drive.id, token: connection.credentials.token }, "trial");
    for (const link of findAll(".to-drive")) link.setAttribute("href", address);
    find("#drive-room").textContent = `Hand ${drive.hand} of ${drive.hands}`;
  });
}
