/** The players round the table. */

import { cardBack } from "../../lib/card-face.js";
import { findAll, make, redraw } from "../../lib/dom.js";
import { AS_TEXT, face, rankOf, rich, SYMBOLS, spoken } from "../../lib/text.js";

/** @import {OpenCard, Participant, Participants, SceneSeat} from "../../transport/types.js" */

/** Where the other seats are, clockwise, for each number of players: -1 is left or far. */
// biome-ignore format: a row for each table
const PLACES = [
  [[0, -1]],
  [[-1, -0.4], [1, -0.4]],
  [[-1, 0], [0, -1], [1, 0]],
  [[-1, 0.1], [-0.4, -1], [0.4, -1], [1, 0.1]],
  [[-1, 0.48], [-1, -0.48], [0, -1], [1, -0.48], [1, 0.48]],
  [[-1, 0.48], [-1, -0.48], [-0.36, -1], [0.36, -1], [1, -0.48], [1, 0.48]],
];

/**
 * Point an element towards a seat, for the stylesheet. Seat 0 is nearest the player.
 * @param {HTMLElement} element
 * @param {number} place
 * @param {number} seats
 */
export function pointAt(element, place, seats) {
  const [x, y] = place === 0 ? [0, 1] : PLACES[seats - 2][place - 1];
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  element.dataset.edge = { 1: "near", "-1": "far" }[y] ?? "side";
}

/** @param {OpenCard} open */
function tile({ card, trump }) {
  const attributes = { "data-suit": card[0], role: "img", "aria-label": spoken(face(card)) };
  return make(
    "span",
    { class: trump ? "tile trump" : "tile", ...attributes },
    make("b", {}, card[0] in SYMBOLS ? rankOf(card) : card[0]),
    (SYMBOLS[card[0]] ?? "★") + AS_TEXT,
  );
}

/**
 * @param {Element} fan
 * @param {number} cards
 */
function spread(fan, cards) {
  redraw(fan, Array(cards).fill(null), () => make("span", {}, cardBack()));
  for (const [place, back] of findAll(":scope > span", fan).entries()) {
    back.style.setProperty("--turn", String(place - (cards - 1) / 2));
  }
}

/** @typedef {SceneSeat & {called?: string, person?: Pick<Participant, "name" | "label" | "away" | "stand_in">}} DrawnSeat */

/**
 * A person's name goes above that of their seat.
 * @param {DrawnSeat} seat
 */
function naming({ name, person, called = name === person?.label ? person.name : "" }) {
  if (!called) return [make("b", { class: "name" }, name)];
  const own = make("b", { class: "name person", title: called }, make("bdi", {}, called));
  return [own, make("span", { class: "seat-name" }, name)];
}

/** @param {DrawnSeat} seat */
function plate(seat) {
  const { away, stand_in } = seat.person ?? {};
  const shownOut = seat.shown_out.map((suit) => SYMBOLS[suit]).join(" ");
  const left = `${seat.cards} ${seat.cards === 1 ? "card" : "cards"}`;
  return make(
    "div",
    { class: "plate" },
    ...naming(seat),
    seat.role !== "" && make("span", { class: "role" }, seat.role),
    seat.level !== "" &&
      !seat.person &&
      !seat.called &&
      make("span", { class: "level" }, seat.level),
    Boolean(away) && make("span", { class: "absence" }, "Away"),
    Boolean(stand_in) && make("span", { class: "level" }, "Computer"),
    make("span", { class: "count" }, left),
    seat.dealer && make("span", { class: "badge dealer" }, "Dealer"),
    ...seat.badges.map((text) => make("span", { class: "badge" }, rich(text))),
    shownOut !== "" && make("span", { class: "shown-out" }, rich(`no ${shownOut}`)),
    seat.to_move && make("span", { class: "unseen" }, "to play"),
  );
}

/**
 * @param {HTMLElement} element
 * @param {DrawnSeat} seat
 * @param {boolean} nearest whether it is the player's own, whose cards are drawn elsewhere
 */
function drawSeat(element, seat, nearest) {
  const parts = seat.open.length || !nearest ? [seat, seat.open] : [seat];
  redraw(element, parts, (part) => {
    if (!Array.isArray(part)) return plate(part);
    return make("div", { class: part.length ? "open-hand" : "fan" }, ...part.map(tile));
  });
  for (const fan of findAll(".fan", element)) spread(fan, seat.cards);
  element.classList.toggle("to-move", seat.to_move);
  element.classList.toggle("out", seat.out);
}

/**
 * @param {HTMLElement} list
 * @param {SceneSeat[]} seats clockwise, from the nearest
 * @param {Participants | null} [participants]
 * @param {Record<string, string>} [bots] their names by seat, where they have any
 */
export function drawSeats(list, seats, participants, bots) {
  const names = seats.map(({ seat }) => seat);
  redraw(list, names, (seat) => make("li", { class: "seat", "data-seat": seat }));
  for (const [place, element] of findAll(".seat", list).entries()) {
    const participant = participants?.seats.find(({ seat }) => seat === names[place]);
    const person = participant?.kind === "person" ? participant : undefined;
    const drawn = { ...seats[place], person, called: bots?.[names[place]] };
    drawSeat(element, drawn, place === 0 && participants?.seat !== null);
    pointAt(element, place, seats.length);
  }
}
