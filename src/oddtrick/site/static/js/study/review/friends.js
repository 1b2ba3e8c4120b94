/** Friends may deal again while the player is reviewing, so this says when they are waited for. */

import { find, onPress } from "../../lib/dom.js";
import { offeredCredentials } from "../../table/credentials.js";
import { asApiError, askTable } from "../../transport/api.js";
import { withFriends } from "./address.js";

/** @import {SeatCredentials} from "../../table/types.js" */

const LOOK_MS = 2500;

const call = find("#your-turn");

/**
 * It asks, where the table page listens: with a stream open, the host could not let the computer
 * play for someone who would rather go on reading.
 * @param {SeatCredentials} ticket
 */
async function look(ticket) {
  try {
    if (!document.hidden) {
      const { seat, turn } = await askTable(ticket, "");
      call.hidden = turn !== seat;
    }
  } catch (error) {
    call.hidden = true;
    if (!asApiError(error).passing) return;
  }
  setTimeout(() => look(ticket), LOOK_MS);
}

const ticket = withFriends && offeredCredentials();
if (ticket) look(ticket);
onPress(find("button", call), () => find("#to-table").click());
