/** The people at a shared table: naming them, and changing who plays a seat. */

import { make } from "../../lib/dom.js";
import { goTo } from "../../lib/navigation.js";
import { invitationQuery, lobbyPath } from "../credentials.js";

/** @import {Table} from "../table.js" */
/** @import {Participant, Participants} from "../../transport/types.js" */
/** @typedef {ReturnType<typeof createSeating>} Seating */

/** The strongest bot that needs no search, so it is always there and never slow. */
export const STAND_IN = "club";

/**
 * @param {Participants} participants
 * @param {string | null} seat
 */
export const participantAt = ({ seats }, seat) =>
  seats.find((participant) => participant.seat === seat);

/**
 * A person by name and by seat, because the Coach speaks of seats.
 * @param {Participant} participant
 * @returns {(Node | string)[]}
 */
export const named = ({ name, label }) => (name ? [make("bdi", {}, name), ` (${label})`] : [label]);

/**
 * Whether the table is waiting for the reader's own move.
 * @param {Participants} participants
 */
export function awaitsMe(participants) {
  const me = participantAt(participants, participants.seat);
  return Boolean(me && !me.stand_in && participants.turn === me.seat);
}

/** @param {Table} table */
export function createSeating(table) {
  const { connection, outbox } = table;
  /** The invitation, for a player who gave up their seat here. One who was removed has none. */
  let keptInvitation = "";

  const invitationPath = () =>
    `/t/${connection.credentials?.id}${invitationQuery(table.feed?.company?.invitation)}`;

  return {
    invitationPath,
    /** @param {string} id the table's */
    invitationTo: (id) => (keptInvitation.startsWith(`/t/${id}`) ? keptInvitation : null),
    goToLobby() {
      if (connection.credentials) goTo(lobbyPath(connection.credentials), { replace: true });
    },
    /**
     * Returns the error, if there was one.
     * @param {string} seat
     * @param {string} player one of the seat's `choices`
     */
    putInSeat(seat, player) {
      const mine = seat === table.feed?.company?.seat;
      if (mine && player === "open") keptInvitation = invitationPath();
      // Someone else's seat may change hands while the request is on its way.
      return outbox.send("seats", {
        seat,
        player,
        version: mine ? undefined : table.feed?.version,
      });
    },
  };
}
