/** The seats round the table, each with what the reader may do to it. */

import { find, findAll, make, onPress, redraw } from "../../lib/dom.js";

/** @import {Company, Sitter} from "../types.js" */
/** @typedef {"sit" | "move" | "leave" | "bot" | "remove" | "open"} Deed */

/** @type {Record<Deed, string>} */
const LABELS = {
  sit: "Sit here",
  move: "Move here",
  leave: "Leave",
  bot: "Add computer",
  remove: "Remove",
  open: "Open to a friend",
};

const table = find("#chairs");
const chairs = findAll(":scope > li", table);
/** @type {Record<string, string>} */
const BOTS = JSON.parse(table.dataset.bots ?? "");

// The first sits at the foot, and the rest go clockwise: up the left and down the right.
const eachSide = Math.floor((chairs.length - 1) / 2);
const head = chairs.length % 2 ? 0 : 1;
chairs.forEach((chair, place) => {
  const fromFoot = Math.min(place, chairs.length - place);
  const atEnd = fromFoot === 0 || fromFoot > eachSide;
  chair.dataset.edge = atEnd ? "end" : place === fromFoot ? "left" : "right";
  chair.style.gridRow = String(head + eachSide + 1 - fromFoot);
});

/** @param {string} seat */
export const titleOf = (seat) => find(`[data-seat=${seat}]`, table).dataset.title ?? "";

/** @param {Sitter} sitter */
export const mayHaveBot = ({ choices }) => choices.some((kind) => kind in BOTS);

/** @param {Sitter} sitter */
export function nameOf({ kind, name, seat }) {
  if (kind === "person") return name || titleOf(seat);
  return kind === "open" ? "Open seat" : "Computer";
}

/**
 * @param {Sitter} sitter
 * @param {Sitter | undefined} me
 * @returns {Deed | null}
 */
function deedFor(sitter, me) {
  if (sitter.kind === "open") {
    if (!me) return "sit";
    if (sitter.choices.includes("me")) return "move";
    return mayHaveBot(sitter) ? "bot" : null;
  }
  if (!sitter.choices.includes("open")) return null;
  if (sitter === me) return "leave";
  return sitter.kind === "person" ? "remove" : "open";
}

/**
 * @param {Sitter | undefined} partner
 * @param {Sitter | undefined} me
 * @returns {string[]} some words, and perhaps a name
 */
function partnership(partner, me) {
  if (!partner) return [];
  if (partner === me) return ["Your partner"];
  return ["Partner: ", partner.kind === "person" ? nameOf(partner) : titleOf(partner.seat)];
}

/**
 * @param {Company} company
 * @param {(deed: Deed, seat: string) => void} act
 */
export function showChairs({ seats, seat: mine }, act) {
  /** @param {string | null | undefined} seat */
  const at = (seat) => seats.find((sitter) => sitter.seat === seat);
  const me = at(mine);
  for (const chair of chairs) {
    const sitter = at(chair.dataset.seat);
    if (!sitter) continue;
    const { seat, kind, host, away } = sitter;
    const notes = [sitter === me && "you", host && "host", away && "away", BOTS[kind]];
    const lines = [
      ["where", [titleOf(seat), ...notes.filter(Boolean)].join(" · ")],
      ["who", "", nameOf(sitter)],
      ["with", ...partnership(at(chair.dataset.partner), me)],
    ];
    const deed = deedFor(sitter, me);
    chair.dataset.kind = kind;
    // The button is drawn apart from the rest, so that it keeps the focus as they change.
    redraw(chair, deed ? [...lines, [deed]] : lines, (line) => {
      const [part, words = "", name = ""] = line;
      if (part !== deed) return make("span", { class: part }, words, make("bdi", {}, name));
      const button = make("button", { type: "button" }, LABELS[deed]);
      button.ariaLabel = `${LABELS[deed]}: ${titleOf(seat)}`;
      button.classList.toggle("primary", deed === "sit");
      onPress(button, () => act(deed, seat));
      return button;
    });
  }
}
