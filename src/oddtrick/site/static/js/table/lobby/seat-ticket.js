/** The ticket for a seat, on its way to a table's link and while there. Storage may be blocked. */

import { forgetSharedTicket, keepSharedTicket, sharedTicket } from "../credentials.js";

/** @import {SeatCredentials} from "../types.js" */

const HANDED_OVER = /^#seat=(\w{1,100})$/;

/** @param {SeatCredentials} ticket */
export const waitingRoom = ({ id, token }) => `/t/${id}${sharedTicket(id) ? "" : `#seat=${token}`}`;

/** @param {SeatCredentials} ticket */
export function goToInvitation(ticket) {
  keepSharedTicket(ticket);
  location.assign(waitingRoom(ticket));
}

/**
 * @param {string} id
 * @returns {SeatCredentials | null}
 */
export function heldTicket(id) {
  const token = location.hash.match(HANDED_OVER)?.[1];
  // At once, for people pass on what is in the address bar.
  if (token) history.replaceState({ token }, "", location.pathname);
  return sharedTicket(id) ?? (history.state?.token ? { id, token: history.state.token } : null);
}

/** @param {SeatCredentials} ticket */
export function holdTicket(ticket) {
  keepSharedTicket(ticket);
  history.replaceState({ token: ticket.token }, "");
}

/** @param {SeatCredentials} ticket */
export function dropTicket(ticket) {
  forgetSharedTicket(ticket);
  history.replaceState(null, "");
}
