/** The Table dialog: who is here, what may be done with each seat, and what the table allows. */

import { address } from "../../lib/addresses.js";
import { find, findAll, make, onPress, redraw } from "../../lib/dom.js";
import { named, STAND_IN } from "./people.js";

/** @import {Table} from "../table.js" */
/** @import {Participant, Participants} from "../../transport/types.js" */
/** @import {Seating} from "./people.js" */

/** @param {Participant} participant */
function condition({ kind, host, away, idle, stand_in }) {
  if (kind === "open") return "This seat is open.";
  if (kind !== "person") return `The computer, at ${kind} level.`;
  const standIn = stand_in ? " The computer is playing their cards." : "";
  const presence = away ? "Away" : idle ? "Connected but not playing" : "Here";
  return `${presence}${host ? ", and the host" : ""}.${standIn}`;
}

/**
 * @param {Participant} participant
 * @param {boolean} mine
 * @returns {{player: string, label: string, sure?: string}[]} `sure` is asked for a second press
 */
function offers({ kind, stand_in, choices }, mine) {
  const person = kind === "person";
  const sure = mine ? "Yes, give it up for good" : "Yes, remove them and replace the invitation";
  const all = [
    mine && stand_in && { player: "me", label: "Take my seat back" },
    person &&
      !stand_in && { player: STAND_IN, label: `Let the computer play${mine ? " for me" : ""}` },
    kind !== "open" && { player: "open", label: "Open this seat", sure: person ? sure : undefined },
  ];
  return all.flatMap((offer) => (offer && choices.includes(offer.player) ? offer : []));
}

/**
 * @param {Table} table
 * @param {Seating} seating
 */
export function addSeatsDialog(table, seating) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#company");
  const note = find("#company-note");

  /** @param {Participant & {mine: boolean}} participant */
  function row(participant) {
    const { seat, mine } = participant;
    const buttons = offers(participant, mine).map(({ player, label, sure }) => {
      const button = make(
        "button",
        { type: "button", "aria-describedby": `sitter-${seat}` },
        label,
      );
      button.addEventListener("blur", () => button.replaceChildren(label));
      onPress(button, async () => {
        if (sure && button.textContent !== sure) return button.replaceChildren(sure);
        const error = await seating.putInSeat(seat, player);
        note.textContent = error?.message ?? "";
        if (error) return;
        if (player === "open" && !mine) seating.goToLobby();
        else dialog.close();
      });
      return button;
    });
    const state = mine ? condition(participant).replace("their", "your") : condition(participant);
    return make(
      "li",
      {},
      make("b", { id: `sitter-${seat}` }, ...named(participant), mine && ": you"),
      make("span", { class: "small" }, state),
      make("div", { class: "row" }, ...buttons),
    );
  }

  /** @param {Participants} participants */
  function draw({ seat, seats, settings, watched, code }) {
    const hadFocus = dialog.contains(document.activeElement);
    const rows = seats.map((participant) => ({
      ...participant,
      mine: participant.seat === seat,
    }));
    redraw(find("#sitters"), rows, row);
    if (hadFocus && !dialog.contains(document.activeElement)) find("button", dialog).focus();
    for (const value of findAll("[data-setting]", dialog)) {
      const setting = settings[/** @type {keyof typeof settings} */ (value.dataset.setting)];
      const allowed = setting === true ? "On" : `${setting} seconds`;
      value.textContent = setting ? allowed : "Off";
    }
    find("#onlookers").hidden = !watched;
    find("#invitation").setAttribute("href", address(`${seating.invitationPath()}#invite`));
    find("#table-code").textContent = code
      ? `The table's code is ${code.replace(/^..../, "$& ")}.`
      : "";
    const away = seats.filter((participant) => participant.away).length;
    // There is room for one piece of news, and the seats themselves show who is away.
    find("#open-company small").textContent = watched ? "watched" : away ? `${away} away` : "";
  }

  table.onFeed(({ company: participants }) => (participants ? draw(participants) : dialog.close()));
  onPress(find("#open-company"), () => dialog.showModal());
  dialog.addEventListener("close", () => note.replaceChildren());
}
