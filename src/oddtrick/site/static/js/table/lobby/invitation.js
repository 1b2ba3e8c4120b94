/** A shared table's link: taking a seat, waiting for the others, and going in to play. */

import { find, findAll, onPress } from "../../lib/dom.js";
import { ApiError, asApiError, ask, askTable, untilAnswered } from "../../transport/api.js";
import { Stream } from "../../transport/stream.js";
import { goToTable } from "../credentials.js";
import { showChairs, titleOf } from "./chairs.js";
import { keyInAddress, queryFor } from "./invitation-key.js";
import { nameField } from "./name.js";
import { dropTicket, heldTicket, holdTicket } from "./seat-ticket.js";
import { showSharing } from "./sharing.js";
import { openSeats, showReplaced, showStanding } from "./standing.js";

/** @import {Company, Feed} from "../types.js" */
/** @import {Deed} from "./chairs.js" */

/** With this in the address, a player in mid-game is shown the invitation, not sent to play. */
const STAY = "#invite";
/** A host who goes to send the link is still here. */
const LINGER_MS = 10 * 60_000;
const [FORBIDDEN, TAKEN] = [403, 409];

const id = find("#gathering").dataset.table ?? "";
const refusal = find("#refusal");
/** @type {HTMLSelectElement} */
const level = find("#level");

let ticket = heldTicket(id);
let staying = location.hash === STAY;
let busy = false;
let unseated = false;
let version = 0;
/** @type {Company | null} */
let company = null;
/** @type {Stream | undefined} */
let stream;

function listen() {
  stream?.stop();
  stream = new Stream(ticket ?? { id, invitation: keyInAddress() }, {
    onFeed,
    onGone,
    lingerMs: ticket ? LINGER_MS : 0,
  });
}

/** @param {Feed} feed */
function onFeed(feed) {
  ({ company, version } = feed);
  if (!company) return;
  unseated = false;
  // People pass on what is in the address bar, and it is their way back in if they leave.
  const query = queryFor(company.invitation);
  if (query && query !== location.search) {
    history.replaceState(history.state, "", query + location.hash);
  }
  for (const link of findAll("[data-watch]")) link.setAttribute("href", `/${query}#watch=${id}`);
  if (company.waiting) staying = false;
  else if (ticket && !staying) return play();
  const focused = document.activeElement;
  showStanding(company);
  showChairs(company, (deed, seat) => attempt(() => DEEDS[deed](seat)));
  showSharing(company);
  if (focused && !focused.checkVisibility()) find("#standing").focus({ preventScroll: true });
}

/** @param {ApiError} gone */
function onGone(gone) {
  if (ticket) dropTicket(ticket);
  if (gone.status !== FORBIDDEN) return location.reload(); // to the page that says so
  if (!ticket) return showReplaced(unseated);
  ticket = heldTicket(id); // another tab may have sat down again
  unseated = !ticket;
  if (unseated) refusal.textContent = "You no longer have a seat at this table.";
  listen();
}

function play() {
  if (!ticket) return;
  stream?.stop();
  history.replaceState(history.state, "", STAY); // or Back would only bounce forward again
  goToTable(ticket);
}

/** @param {() => Promise<unknown>} deed */
async function attempt(deed) {
  if (busy) return;
  busy = true;
  refusal.textContent = "";
  try {
    await deed();
  } catch (error) {
    refusal.textContent = asApiError(error).message;
  }
  busy = false;
  if (refusal.textContent) refusal.scrollIntoView({ block: "nearest" });
}

/** With a token of the page's own choosing, a lost answer does not lose the seat. */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string} seat */
async function sit(seat) {
  ticket = heldTicket(id); // they may have sat down in another tab
  if (!ticket) {
    if (!nameField.reportValidity()) return;
    const body = { seat, name: nameField.value, invitation: keyInAddress(), token: newToken() };
    try {
      await untilAnswered(() => ask(`tables/${id}/join`, body));
    } catch (error) {
      throw asApiError(error).status === TAKEN ? justTaken(seat) : error;
    }
    ticket = { id, token: body.token };
    holdTicket(ticket);
    staying = false;
  }
  listen();
}

/** @param {string} seat */
const justTaken = (seat) =>
  new ApiError(TAKEN, `Sorry, ${titleOf(seat)} was taken just before you.`);

/**
 * @param {string} seat
 * @param {string} player
 * @param {number} [seen] the version on show: it is refused if the seat has changed since
 */
async function put(seat, player, seen) {
  const [mine, body] = [ticket, { seat, player, version: seen }];
  if (mine) await untilAnswered(() => askTable(mine, "seats", body));
}

/** @param {string} seat */
async function move(seat) {
  await put(seat, "me").catch((error) => {
    throw asApiError(error).status === FORBIDDEN ? justTaken(seat) : error;
  });
}

/** @param {string} seat */
async function leave(seat) {
  const mine = ticket;
  if (!mine) return;
  stream?.stop(); // it would take this for being removed
  try {
    await put(seat, "open").catch((error) => {
      // If the first answer was lost, the token has already stopped working.
      if (asApiError(error).status !== FORBIDDEN) throw error;
    });
    dropTicket(mine);
    ticket = null;
  } finally {
    listen();
  }
}

/** @type {Record<Deed, (seat: string) => Promise<unknown>>} */
const DEEDS = {
  sit,
  move,
  leave,
  bot: (seat) => put(seat, level.value, version),
  remove: (seat) => put(seat, "open", version),
  open: (seat) => put(seat, "open", version),
};

find("#guest").addEventListener("submit", (event) => {
  event.preventDefault();
  const open = company ? openSeats(company) : [];
  if (open.length === 1) attempt(() => DEEDS.sit(open[0].seat));
  else find("#chairs button").focus();
});
find("#fill").addEventListener("submit", (event) => {
  event.preventDefault();
  const open = () => (company ? openSeats(company).map(({ seat }) => seat) : []);
  attempt(async () => {
    // A friend who sits down meanwhile keeps their seat.
    for (const seat of open()) if (open().includes(seat)) await DEEDS.bot(seat);
  });
});
onPress(find("#to-table"), play);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
listen();
