/** What a player's phone says of their seat, their next one and how they stand. */

import { neighbours, placeInWords, rankInWords, SEAT_NAMES, SEATS_OF, TRICKS } from "../format.js";
import { CHECKING, LEVEL, line, namesListed, prizeTitle } from "./common.js";

/** @import {DrivePrize, PlayerPhoneView} from "../../transport/types.js" */
/** @import {Seat} from "../format.js" */

const HAND_IN = "Add up your card, and take it to the organiser";

/** @param {PlayerPhoneView} view */
export function seatLines(view) {
  const { status, table, seat, leaving } = view.player;
  if (view.checking)
    return [line("ticket", view.player.halves.includes(null) ? HAND_IN : CHECKING)];
  if (view.finished) {
    const waiting = !view.final && !view.prizes.length;
    return [...view.prizes.map(prizeLine), waiting && line("", "The prizes wait for a cut.")];
  }
  if (status === "left") return [line("ticket", "You have left the drive")];
  return [
    ...(table && seat ? seated(view, table, seat) : unseated(view)),
    leaving && line("", "You leave after this hand."),
    view.next && line("next", `Next hand: ${placeInWords(view.next)}`),
    view.next?.table && !view.next.seat
      ? line("small", "Your seat there is known once more scores are in.")
      : null,
  ];
}

/** @param {PlayerPhoneView} view */
export function placeInRoom({ place, final, checking, player }) {
  if (checking) return "";
  if (!place) {
    return final ? `You have ${player.total_text}, but played too few hands for a place.` : "";
  }
  const when = final ? "You came" : `After hand ${place.after}:`;
  return `${when} ${rankInWords(place)}, with ${place.total_text}.`;
}

/** @param {DrivePrize} prize */
function prizeLine(prize) {
  const verb = prize.winners.length > 1 ? "You share" : "You have won";
  const start = prize.winners.length
    ? `${verb} a prize: `
    : "You have tied, so there is a cut for: ";
  return line("next", start, ...prizeTitle(prize));
}

/** @param {PlayerPhoneView} view */
function unseated({ player, card, has_moved, movement, table_count }) {
  if (player.status === "waiting") return [line("ticket", "You join after this hand")];
  if (player.status === "sitting_out") {
    const score = card.at(-1)?.score_text;
    return [line("ticket", "You sit out this hand"), line("", `It scores ${score} for you.`)];
  }
  if (player.pin && player.pin <= table_count) return [line("ticket", `Table ${player.pin}`)];
  if (player.was_out) return [line("ticket", "You play this hand: take an empty seat")];
  if (!has_moved) return [line("ticket", "No move before this hand")];
  return [line("ticket", "The room moves before this hand"), line("", movement.summary)];
}

/**
 * @param {PlayerPhoneView} view
 * @param {number} table
 * @param {Seat} seat
 */
function seated({ seats, result }, table, seat) {
  if (!seats || !result) return [];
  const { partner, opponents } = neighbours(seats, seat);
  const { dealer, ns_tricks, disputes, level, cut, roles } = result;
  const lines = [
    line("ticket seated", `Table ${table}, ${SEAT_NAMES[seat]}`),
    line("partner", "Your partner is ", { name: partner }, "."),
    line("", "You play ", ...namesListed(opponents), "."),
  ];
  if (ns_tricks === null) {
    const deals = !dealer
      ? []
      : dealer === seat
        ? ["You deal."]
        : [{ name: seats[dealer] }, " deals."];
    return [...lines, line("small", `Your letter is ${roles[seat]}. `, ...deals)];
  }
  if (disputes.length) {
    return [...lines, line("warning", "Your table's scores differ. See the organiser.")];
  }
  const taken = SEATS_OF.NS.includes(seat) ? ns_tricks : TRICKS - ns_tricks;
  return [
    ...lines,
    line("", `Your side took ${taken} of the ${TRICKS} tricks.`),
    level && !cut && line("warning", LEVEL),
  ];
}
