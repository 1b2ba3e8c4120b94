/** One table's card, as it is printed. It lies flat, and each seat's name faces that seat. */

import { make } from "../../lib/dom.js";
import { drawn } from "../codes.js";
import { SEAT_NAMES } from "../words.js";
import { titleLine } from "./paper.js";

/** @import {Move, TableCard, TableCards} from "./types.js" */

/**
 * @param {TableCards} drive
 * @param {TableCard} card
 * @param {string} origin where its code leads
 */
export function tableCard(drive, { table, moves, code }, origin) {
  const seats = Object.entries(SEAT_NAMES).map(([seat, name]) =>
    make("p", { class: "edge", "data-seat": seat }, name, " ", letter(drive, seat)),
  );
  const middle = make(
    "div",
    { class: "middle" },
    make("header", {}, titleLine(drive), make("h2", {}, `Table ${table}`)),
    make("div", { class: "moves" }, ...moves.map((move) => moveLine(move, table))),
    make("div", { class: "customs" }, ...drive.customs.map((text) => make("p", {}, text))),
    code !== null && qrCode(code, table, origin),
  );
  return make("div", { class: "table-card" }, middle, ...seats);
}

/**
 * @param {TableCards} drive
 * @param {string} seat
 */
const letter = (drive, seat) => make("small", {}, `starts as ${drive.first_roles[seat]}`);

/**
 * @param {Move} move
 * @param {number} table
 */
function moveLine({ who, to, unless }, table) {
  const where = make("b", {}, to === table ? "this table again" : `table ${to}`);
  return make("p", {}, `${who} to `, where, " ", unless !== "" && make("small", {}, unless));
}

/**
 * @param {string} drawing
 * @param {number} table
 * @param {string} origin
 */
function qrCode(drawing, table, origin) {
  const picture = drawn(drawing);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `QR code for table ${table}`);
  const address = make("small", {}, new URL(origin).host);
  return make("figure", {}, picture, make("figcaption", {}, "Scan to send your score ", address));
}
