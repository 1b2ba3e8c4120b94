/** How a drive's pages write figures, seats, trumps and names, and sort and search names. */

import { make } from "../lib/dom.js";
import { AS_TEXT, SUIT_NAMES, SYMBOLS } from "../lib/text.js";

/** @import {DriveDestination, DriveRanking, DriveSeats, DriveSettings, DriveWay} from "../transport/types.js" */

/**
 * @typedef {keyof DriveSeats} Seat
 * @typedef {DriveWay["winners"]} Side
 */

export const TRICKS = 13;
export const TRUMPS = ["H", "D", "S", "C", "NT"];

/** @type {Record<string, string>} */
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {Record<Side, [Seat, Seat]>} */
export const SEATS_OF = { NS: ["N", "S"], EW: ["E", "W"] };

export const HALF_NAMES = ["First half", "Second half"];

/** What a drive that is not a real evening says of itself. */
export const PURPOSES = {
  evening: "",
  demonstration: "A rehearsal, with made-up names",
  trial: "A trial against the computer",
};

/** @param {{settings: DriveSettings}} drive */
export const hasFixedPairs = ({ settings }) => settings.movement === "fixed_pairs";

/** @param {string | null} trumps */
export function trumpsName(trumps) {
  const name = SUIT_NAMES[trumps ?? ""] ?? "no trumps";
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * The suit's symbol, for the eye alone, and then its name.
 * @param {string | null} trumps
 */
export function trumpsLabel(trumps) {
  const symbol = SYMBOLS[trumps ?? ""];
  const chip = { class: "chip", "data-suit": trumps ?? "", "aria-hidden": "true" };
  const before = symbol ? [make("span", chip, symbol + AS_TEXT), " "] : [];
  return make("span", { class: "trumps" }, ...before, trumpsName(trumps));
}

/**
 * What someone typed, which may run right to left.
 * @param {string} name
 */
export const bdi = (name) => make("bdi", {}, name);

/**
 * @param {DriveSeats} names
 * @param {Side} side
 */
export function pairNamed(names, side) {
  const [one, other] = SEATS_OF[side];
  return make("span", {}, bdi(names[one]), " and ", bdi(names[other]));
}

/**
 * @param {DriveSeats} names
 * @param {Seat} seat
 */
export function neighbours(names, seat) {
  const { NS, EW } = SEATS_OF;
  const [ours, theirs] = NS.includes(seat) ? [NS, EW] : [EW, NS];
  return { partner: names[ours[1 - ours.indexOf(seat)]], opponents: theirs.map((s) => names[s]) };
}

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {DriveRanking} ranking */
export const rankInWords = ({ rank, joint, of }) =>
  `${joint ? "joint " : ""}${rank}${ENDINGS[ORDINALS.select(rank)]} of ${of}`;

export const UNRANKED = "too few hands played";

/**
 * @param {number | null} rank
 * @param {boolean} [joint]
 */
export const rankInFigures = (rank, joint) => (rank === null ? "–" : `${rank}${joint ? "=" : ""}`);

/** @param {DriveDestination} place */
export function placeInWords({ table, seat }) {
  if (table === null) return "sitting out";
  return `table ${table}${seat ? `, ${SEAT_NAMES[seat]}` : ""}`;
}

const ALPHABET = new Intl.Collator("en-GB", { numeric: true });

/**
 * Ann, Bob and Cy.
 * @template T
 * @param {T[]} items
 */
export function withCommas(items) {
  return items.flatMap((item, at) =>
    at ? [at < items.length - 1 ? ", " : " and ", item] : [item],
  );
}

/**
 * @template {{name: string}} T
 * @param {T[]} people
 */
export const byName = (people) => [...people].sort((a, b) => ALPHABET.compare(a.name, b.name));

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’.]/gu, "")
    .toLowerCase()
    .trim();

/**
 * Those whose name holds each word sought: "obrien" and "zoe" find O'Brien and Zoë.
 * A whole name comes first.
 * @template {{name: string}} T
 * @param {T[]} people
 * @param {string} sought
 */
export function matching(people, sought) {
  const words = plain(sought).split(/\s+/);
  const isWhole = (/** @type {T} */ { name }) => Number(plain(name) === plain(sought));
  return people
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => isWhole(other) - isWhole(one));
}

/**
 * A QR code that holds a token comes in an answer, and not from an address of its own.
 * @param {string} svg
 */
export const parseSvg = (svg) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
