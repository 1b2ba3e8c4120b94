/** What the table page adds for one hand of a trial drive. */

import { address } from "../../lib/addresses.js";
import { findAll } from "../../lib/dom.js";
import { pathWithKey } from "../keys.js";

/** @param {import("../../table/table.js").Table} table */
export function addTrialDrive({ board, connection, onFeed }) {
  onFeed(({ drive }, catchingUp) => {
    if (!catchingUp) return;
    board.botNames = drive?.names;
    if (!drive || !connection.credentials) return;
    // The seat's token is the drive's too.
    const path = pathWithKey({ id: drive.id, token: connection.credentials.token }, "trial");
    for (const link of findAll(".to-drive")) link.setAttribute("href", address(path));
  });
}
