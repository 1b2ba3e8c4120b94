/** The lobby, at a shared table's link: taking a seat, waiting for the others, and going in to play. */

import { address } from "../lib/addresses.js";
import { find, findAll, onPress } from "../lib/dom.js";
import { replaceState } from "../lib/history.js";
import { reloadPage } from "../lib/navigation.js";
import {
  forgetLobbyCredentials,
  goToTable,
  invitationKey,
  invitationQuery,
  keepLobbyCredentials,
  lobbyCredentials,
} from "../table/credentials.js";
import { createNameField } from "../table/lobby/forms.js";
import { openSeats, showReplaced, showSeats, showStatus, titleOf } from "../table/lobby/seats.js";
import { createSharing } from "../table/lobby/sharing.js";
import { ApiError, asApiError, ask, askTable, untilAnswered } from "../transport/api.js";
import { Stream } from "../transport/stream.js";

/** @import {SeatAction} from "../table/lobby/seats.js" */
/** @import {Feed, Participants} from "../transport/types.js" */

/** With this in the address, a player in mid-game is shown the invitation, not sent to play. */
const STAY = "#invite";
/** A host who goes to send the link is still here. */
const LINGER_MS = 10 * 60_000;
const [FORBIDDEN, TAKEN] = [403, 409];

/** With a token of the page's own choosing, a lost answer does not lose the seat. */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** @param {string} seat */
const justTaken = (seat) =>
  new ApiError(TAKEN, `Sorry, ${titleOf(seat)} was taken just before you.`);

/** @param {AbortSignal} signal */
export function start(signal) {
  const nameField = createNameField();
  const showSharing = createSharing();
  const id = find("#gathering").dataset.table ?? "";
  const message = find("#refusal");
  /** @type {HTMLSelectElement} */
  const level = find("#level");

  let credentials = lobbyCredentials(id);
  let staying = location.hash === STAY;
  let busy = false;
  let unseated = false;
  let version = 0;
  /** @type {Participants | null} */
  let participants = null;
  /** @type {Stream | undefined} */
  let stream;

  function listen() {
    stream?.stop();
    stream = new Stream(
      credentials ?? { id, invitation: invitationKey() },
      {
        onFeed,
        onGone,
        lingerMs: credentials ? LINGER_MS : 0,
      },
      signal,
    );
  }

  /** @param {Feed} feed */
  function onFeed(feed) {
    ({ company: participants, version } = feed);
    if (!participants) return;
    unseated = false;
    // People pass on what is in the address bar, and it is their way back in if they leave.
    const query = invitationQuery(participants.invitation);
    if (query && query !== location.search) {
      replaceState(history.state, query + location.hash);
    }
    for (const link of findAll("[data-watch]"))
      link.setAttribute("href", address(`/${query}#watch=${id}`));
    if (participants.waiting) staying = false;
    else if (credentials && !staying) return play();
    const focused = document.activeElement;
    showStatus(participants);
    showSeats(participants, (action, seat) => attempt(() => actions[action](seat)));
    showSharing(participants);
    if (focused && !focused.checkVisibility()) find("#standing").focus({ preventScroll: true });
  }

  /** @param {ApiError} gone */
  function onGone(gone) {
    if (credentials) forgetLobbyCredentials(credentials);
    if (gone.status !== FORBIDDEN) return reloadPage(); // to the page that says so
    if (!credentials) return showReplaced(unseated);
    credentials = lobbyCredentials(id); // another tab may have sat down again
    unseated = !credentials;
    if (unseated) message.textContent = "You no longer have a seat at this table.";
    listen();
  }

  function play() {
    if (!credentials) return;
    stream?.stop();
    replaceState(history.state, STAY); // or Back would only bounce forward again
    goToTable(credentials);
  }

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (busy) return;
    busy = true;
    message.textContent = "";
    try {
      await action();
    } catch (error) {
      message.textContent = asApiError(error).message;
    }
    busy = false;
    if (message.textContent) message.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} seat */
  async function sit(seat) {
    credentials = lobbyCredentials(id); // they may have sat down in another tab
    if (!credentials) {
      if (!nameField.reportValidity()) return;
      const body = { seat, name: nameField.value, invitation: invitationKey(), token: newToken() };
      try {
        await untilAnswered(() => ask(`tables/${id}/join`, body));
      } catch (error) {
        throw asApiError(error).status === TAKEN ? justTaken(seat) : error;
      }
      credentials = { id, token: body.token };
      keepLobbyCredentials(credentials);
      staying = false;
    }
    listen();
  }

  /**
   * @param {string} seat
   * @param {string} player
   * @param {number} [seen] the version on show: it is refused if the seat has changed since
   */
  async function put(seat, player, seen) {
    const [mine, body] = [credentials, { seat, player, version: seen }];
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
    const mine = credentials;
    if (!mine) return;
    stream?.stop(); // it would take this for being removed
    try {
      await put(seat, "open").catch((error) => {
        // If the first answer was lost, the token has already stopped working.
        if (asApiError(error).status !== FORBIDDEN) throw error;
      });
      forgetLobbyCredentials(mine);
      credentials = null;
    } finally {
      listen();
    }
  }

  /** @type {Record<SeatAction, (seat: string) => Promise<unknown>>} */
  const actions = {
    sit,
    move,
    leave,
    bot: (seat) => put(seat, level.value, version),
    remove: (seat) => put(seat, "open", version),
    open: (seat) => put(seat, "open", version),
  };

  find("#guest").addEventListener("submit", (event) => {
    event.preventDefault();
    const open = participants ? openSeats(participants) : [];
    if (open.length === 1) attempt(() => actions.sit(open[0].seat));
    else find("#chairs button").focus();
  });
  find("#fill").addEventListener("submit", (event) => {
    event.preventDefault();
    const open = () => (participants ? openSeats(participants).map(({ seat }) => seat) : []);
    attempt(async () => {
      // A friend who sits down meanwhile keeps their seat.
      for (const seat of open()) if (open().includes(seat)) await actions.bot(seat);
    });
  });
  onPress(find("#to-table"), play);
  addEventListener("pageshow", ({ persisted }) => persisted && reloadPage(), { signal });
  listen();
}
