/** The players round the table. */

import { find, findAll, make, redraw, unseen } from "../../lib/dom.js";
import { AS_TEXT, face, rankOf, rich, SYMBOLS, spoken } from "../../lib/text.js";

/** @import {OpenCard, Participant, Participants, SceneSeat} from "../../transport/types.js" */
/** @typedef {Pick<Participant, "name" | "label" | "away" | "stand_in">} Person */
/** @typedef {SceneSeat & {called?: string, person?: Person, isViewer: boolean}} DrawnSeat */

/**
 * For each number of players, clockwise from the nearest: a seat's edge of the table, and where
 * its card lies, in cards from the centre.
 * @type {[edge: string, x: number, y: number][][]}
 */
// biome-ignore format: a row for each table
const PLACES = [
  [["far", 0, -0.5]],
  [["left", -1, -0.3], ["right", 1, -0.3]],
  [["left", -1, 0], ["far", 0, -0.5], ["right", 1, 0]],
  [["left", -1, 0.5], ["far", -0.5, -0.5], ["far", 0.5, -0.5], ["right", 1, 0.5]],
  [["left", -1, 0.5], ["left", -1, -0.5], ["far", 0, -0.5], ["right", 1, -0.5], ["right", 1, 0.5]],
  [["left", -1, 0.5], ["left", -1.5, -0.5], ["far", -0.5, -0.5], ["far", 0.5, -0.5], ["right", 1.5, -0.5], ["right", 1, 0.5]],
];
/** More than these would be a blur, and the top one has the true count. */
const MOST_FANNED = 6;
const BOOK_ORDER = ["S", "H", "D", "C"];

/**
 * @param {number} place
 * @param {number} seats
 * @returns {[edge: string, x: number, y: number]}
 */
export const placeOf = (place, seats) => (place ? PLACES[seats - 2][place - 1] : ["near", 0, 0.5]);

/** @param {OpenCard} open */
function tile({ card }) {
  const rank = card[0] in SYMBOLS ? rankOf(card) : `${card[0]}★`;
  return make("b", { class: "tile", role: "img", "aria-label": spoken(face(card)) }, rank);
}

/**
 * A row to a suit, as in a book. Jokers that belong to none have a row of their own.
 * @param {OpenCard[]} cards
 */
function openHand(cards) {
  const suits = new Set([...BOOK_ORDER, ...cards.map(({ suit }) => suit ?? "")]);
  const rows = [...suits].map((suit) => {
    const held = cards.filter((open) => (open.suit ?? "") === suit);
    const sign = make("i", { "aria-hidden": "true" }, suit && SYMBOLS[suit] + AS_TEXT);
    const attributes = { "data-suit": suit, class: held[0]?.trump ? "trump" : "" };
    return make("div", attributes, sign, make("span", {}, ...held.map(tile)));
  });
  return make("div", { class: "open-hand" }, ...rows);
}

/**
 * Cards face down, each of which knows its place among them.
 * @param {string} name
 * @param {number} count
 */
function backs(name, count) {
  const cards = Array.from({ length: count }, (_, place) => {
    const back = make("i", { class: "back" });
    back.style.setProperty("--place", String(place));
    return back;
  });
  const group = make("span", { class: name }, ...cards);
  group.style.setProperty("--count", String(count));
  return group;
}

/**
 * A computer player's character, or a person's initial, with the cards that they hold.
 * @param {DrawnSeat} seat
 */
function portrait({ seat, person, isViewer, cards, dealer }) {
  const isBot = person ? person.stand_in : !isViewer;
  const avatar = make(
    "span",
    { class: "avatar", "aria-hidden": "true", ...(isBot && { "data-character": seat }) },
    isBot ? "" : isViewer ? "You" : [...(person?.name ?? "")][0],
  );
  const left = unseen(cards === 1 ? " card " : " cards ");
  return make(
    "div",
    { class: "portrait" },
    avatar,
    backs("fan", Math.min(cards, MOST_FANNED)),
    make("span", { class: cards ? "count" : "count unseen" }, String(cards), left),
    dealer && make("span", { class: "dealer", title: "Dealer" }, "D", unseen("ealer ")),
  );
}

/** @param {DrawnSeat} seat */
function plate(seat) {
  const { name, person, role, level, tricks } = seat;
  const called = seat.called ?? (name === person?.label ? person.name : "");
  const shownOut = seat.shown_out.map((suit) => SYMBOLS[suit]).join(" ");
  return make(
    "div",
    { class: "plate" },
    called
      ? make("b", { class: "name person", title: called }, make("bdi", {}, called))
      : make("b", { class: "name" }, name),
    called !== "" &&
      make("span", { class: role === "partner" ? "seat-name unseen" : "seat-name" }, name),
    role !== "" && make("span", { class: role === "partner" ? "role" : "role unseen" }, role),
    level !== "" && !person && !called && make("span", { class: "level unseen" }, level),
    Boolean(person?.away) && make("span", { class: "badge absence" }, "Away"),
    Boolean(person?.stand_in) && make("span", { class: "badge" }, "Computer"),
    ...seat.badges.map((text) => make("span", { class: "badge" }, rich(text))),
    shownOut !== "" && make("span", { class: "shown-out" }, rich(`no ${shownOut}`)),
    make(
      "span",
      { class: tricks ? "taken" : "taken none" },
      backs("stack", tricks),
      `${tricks} won`,
    ),
    seat.to_move && unseen("to play"),
  );
}

/**
 * @param {HTMLElement} element
 * @param {DrawnSeat} seat
 */
function drawSeat(element, seat) {
  const { to_move, tricks, badges, shown_out, open, ...looks } = seat;
  const parts = [
    { draw: () => portrait(seat), from: looks },
    { draw: () => plate(seat), from: { ...seat, open: [] } },
    ...(open.length ? [{ draw: () => openHand(open), from: open }] : []),
  ];
  redraw(element, parts, ({ draw }) => draw());
  element.dataset.side = String(seat.side);
  element.classList.toggle("to-move", to_move);
  element.classList.toggle("out", seat.out);
  element.classList.toggle("open", open.length > 0);
}

/**
 * @param {HTMLElement} stage
 * @param {SceneSeat[]} seats clockwise, from the nearest
 * @param {Participants | null} [participants]
 * @param {Record<string, string>} [bots] their names by seat, where they have any
 */
export function drawSeats(stage, seats, participants, bots) {
  const holdsCards = participants?.seat !== null && stage.querySelector(".hand") !== null;
  const edges = seats.map((_, place) =>
    place === 0 && holdsCards ? "own" : placeOf(place, seats.length)[0],
  );
  const isAtSide = (/** @type {number} */ place) => ["left", "right"].includes(edges[place]);
  stage.classList.toggle(
    "open-sides",
    seats.some(({ open }, place) => open.length && isAtSide(place)),
  );
  for (const edge of findAll(".seats", stage)) {
    const here = seats.filter((_, place) => edges[place] === edge.dataset.edge);
    const labelled = here.map(({ seat, name }) => ({ "data-seat": seat, "aria-label": name }));
    redraw(edge, labelled, (label) => make("div", { class: "seat", role: "group", ...label }));
  }
  for (const [place, seat] of seats.entries()) {
    const participant = participants?.seats.find((other) => other.seat === seat.seat);
    const person = participant?.kind === "person" ? participant : undefined;
    const isViewer = place === 0 && (holdsCards || !(participants || seat.level));
    const element = find(`[data-seat="${seat.seat}"]`, stage);
    drawSeat(element, { ...seat, person, isViewer, called: bots?.[seat.seat] });
  }
}
