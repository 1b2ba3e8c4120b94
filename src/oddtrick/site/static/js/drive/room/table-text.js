/** What a table's phone says about its score, and who goes where. */

import { make, unseen } from "../../lib/dom.js";
import {
  bdi,
  pairNamed,
  placeInWords,
  SEAT_NAMES,
  SEATS_OF,
  TRICKS,
  withCommas,
} from "../format.js";
import { LEVEL, line, scoreInWords, tableState } from "./common.js";

/** @import {DriveDestination, DriveMover, DriveSeats, DriveTableResult, TablePhoneView} from "../../transport/types.js" */
/** @import {Side} from "../format.js" */

/** @typedef {{title: string, table: number, movers: DriveMover[], unknown: string}} MoversList */

/** @param {Side} side */
const sideName = (side) => SEATS_OF[side].map((seat) => SEAT_NAMES[seat]).join(" and ");

/** @param {{side: Side, names: DriveSeats, ns: number | null}} row */
export function sideRow({ side, names, ns }) {
  const tricks = ns === null ? "" : String(side === "NS" ? ns : TRICKS - ns);
  const who = make(
    "p",
    {},
    make("small", {}, sideName(side), unseen(": ")),
    pairNamed(names, side),
  );
  return make("div", {}, who, make("b", {}, tricks, tricks ? unseen(" tricks") : null));
}

/**
 * Why there is nothing to score here, if that is so.
 * @param {TablePhoneView} view
 */
export function closedReason({ finished, settings, seats, table, hand, at_interval }) {
  if (finished) return "The drive has finished, so no more scores can be sent.";
  if (settings.paper) return "This drive is scored on paper. Write your tricks on your own card.";
  if (!seats) return `Table ${table} is closed for hand ${hand}. Nobody plays here.`;
  return at_interval ? "You can send a score once the organiser has ended the interval." : null;
}

/**
 * @param {DriveTableResult} result
 * @param {boolean} entering whether the keypad is out
 */
export function resultLines({ ns_tricks, disputes, ruled, level, cut }, entering) {
  if (ns_tricks === null) return [];
  if (disputes.length) {
    const scores = withCommas([ns_tricks, ...disputes].map(scoreInWords));
    const remedy = ", with North and South first. Tell the organiser which is right.";
    return [line("warning", "Different scores have been sent: ", ...scores, remedy)];
  }
  if (entering) {
    const rest = "If you send a different one, the organiser will see both, and choose.";
    return [line("", `The score is already in as ${scoreInWords(ns_tricks)}. ${rest}`)];
  }
  return [
    line("done", ruled ? "The organiser has settled this score." : "The score is in."),
    level && !cut && line("warning", LEVEL),
    cut && line("", `The round was level, and ${sideName(cut)} won the cut.`),
  ];
}

/**
 * Where this hand's four go next, once there is anything to say.
 * @param {TablePhoneView} view
 * @returns {MoversList[]}
 */
export function nextPlaces({ going, table, result, hand, hands, finished }) {
  if (finished || hand === hands || !result || tableState(result) !== "in") return [];
  const unknown = going.some(({ place }) => place) ? "no seat yet" : "not known yet";
  return [{ title: "When the next hand is called", table, movers: going, unknown }];
}

/**
 * Where the last hand's four are now.
 * @param {TablePhoneView} view
 * @returns {MoversList[]}
 */
export function previousPlayers({ gone, table, hand }) {
  const title = `Who played hand ${hand - 1} here`;
  return gone.length ? [{ title, table, movers: gone, unknown: "has left" }] : [];
}

/** @param {MoversList} list */
export function moversList({ title, table, movers, unknown }) {
  /** @param {DriveDestination} place */
  const where = (place) => {
    if (place.table === table) return `stays${place.seat ? `, ${SEAT_NAMES[place.seat]}` : ""}`;
    return place.table ? `to ${placeInWords(place)}` : "sits out";
  };
  const rows = movers.map(({ name, place }) =>
    make("li", {}, bdi(name), " ", make("b", {}, place ? where(place) : unknown)),
  );
  return make("div", {}, make("h2", {}, title), make("ul", { class: "movers" }, ...rows));
}
