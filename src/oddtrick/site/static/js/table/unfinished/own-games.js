/** A ticket for one of the player's own games says nothing of how it stands, so the server is asked. */

import { asApiError, askTable } from "../../transport/api.js";
import { noteTable, unfinishedGame } from "./games.js";

/** @import {SeatCredentials} from "../types.js" */

/**
 * List it if it is unfinished. One that cannot be read is left as it is.
 * @param {SeatCredentials | null} ticket
 */
export async function checkOwnGame(ticket) {
  if (!ticket || unfinishedGame(ticket.id)) return;
  try {
    const feed = await askTable(ticket, "feed");
    noteTable(ticket, null, feed, feed.match);
  } catch (error) {
    asApiError(error);
  }
}
