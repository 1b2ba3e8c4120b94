/** The way back to the table, and a call to it when friends who have dealt again are waiting. */

import { address } from "../../lib/addresses.js";
import { find, onPress } from "../../lib/dom.js";
import { goBack } from "../../lib/navigation.js";
import { later, sleep } from "../../lib/page-lifetime.js";
import { offeredCredentials } from "../../table/credentials.js";
import { asApiError, askTable } from "../../transport/api.js";

/** @import {SeatCredentials} from "../../transport/types.js" */
/** @import {ReviewAddress} from "./address.js" */

const POLL_MS = 2500;
/** The pages that lead here, and the words for going back to each. */
const LABELS = { "/": "Back to the table", "/deals": "Back to the deal" };

/**
 * @param {ReviewAddress} pageAddress
 */
export function offerWayBack({ arrival, withFriends }) {
  const link = find("#to-table");
  const credentials = withFriends && offeredCredentials();
  if (credentials) pollForTurn(credentials);
  onPress(find("#your-turn button"), () => link.click());

  const [, label] =
    Object.entries(LABELS).find(([path]) => location.origin + address(path) === arrival.from) ?? [];
  if (!label) return;
  find("span", link).textContent = label;
  link.setAttribute("href", arrival.from);
  // The table that was left may be a side table, which only its place in the history leads back to.
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Where a browser will not close the tab, the link is followed.
    if (arrival.beside) return close();
    event.preventDefault();
    later(0, goBack);
  });
}

/**
 * It asks, where the table page listens: with a stream open, the host could not let the computer
 * play for someone who would rather go on reading.
 * @param {SeatCredentials} credentials
 */
async function pollForTurn(credentials) {
  const notice = find("#your-turn");
  for (;;) {
    try {
      if (!document.hidden) {
        const { seat, turn } = await askTable(credentials, "");
        notice.hidden = turn !== seat;
      }
    } catch (error) {
      notice.hidden = true;
      if (!asApiError(error).retryable) return;
    }
    await sleep(POLL_MS);
  }
}
