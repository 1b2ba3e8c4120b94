/** The lobby's seats, each with what the reader may do to it, and a sentence on how things stand. */

import { find, findAll, make, onPress, redraw } from "../../lib/dom.js";

/** @import {Participant, Participants} from "../../transport/types.js" */
/** @typedef {"sit" | "move" | "leave" | "bot" | "remove" | "open"} SeatAction */

/** @type {Record<SeatAction, string>} */
const LABELS = {
  sit: "Sit here",
  move: "Move here",
  leave: "Leave",
  bot: "Add computer",
  remove: "Remove",
  open: "Open to a friend",
};

/** @returns {Record<string, string>} the bots' labels, by name */
const botLabels = () => JSON.parse(find("#chairs").dataset.bots ?? "");

/** @param {string} seat */
export const titleOf = (seat) => find(`[data-seat=${seat}]`, find("#chairs")).dataset.title ?? "";

/** @param {Participant} participant */
const mayHaveBot = ({ choices }) => choices.some((kind) => kind in botLabels());

/** @param {Participant} participant */
function nameOf({ kind, name, seat }) {
  if (kind === "person") return name || titleOf(seat);
  return kind === "open" ? "Open seat" : "Computer";
}

/**
 * @param {Participant} participant
 * @param {Participant | undefined} me
 * @returns {SeatAction | null}
 */
function actionFor(participant, me) {
  if (participant.kind === "open") {
    if (!me) return "sit";
    if (participant.choices.includes("me")) return "move";
    return mayHaveBot(participant) ? "bot" : null;
  }
  if (!participant.choices.includes("open")) return null;
  if (participant === me) return "leave";
  return participant.kind === "person" ? "remove" : "open";
}

/**
 * @param {Participant | undefined} partner
 * @param {Participant | undefined} me
 * @returns {string[]} some words, and perhaps a name
 */
function partnership(partner, me) {
  if (!partner) return [];
  if (partner === me) return ["Your partner"];
  return ["Partner: ", partner.kind === "person" ? nameOf(partner) : titleOf(partner.seat)];
}

/**
 * As at the table: the reader's side is 0, and the others go clockwise from there.
 * @param {HTMLElement[]} chairs
 * @param {string | null} mine a guest who has no seat yet sees the colours from the first
 */
function colourSides(chairs, mine) {
  const first = Math.max(
    0,
    chairs.findIndex(({ dataset }) => dataset.seat === mine),
  );
  /** @type {Map<string | undefined, number>} */
  const sides = new Map();
  let next = 0;
  for (const { dataset } of [...chairs.slice(first), ...chairs.slice(0, first)]) {
    sides.set(dataset.seat, sides.get(dataset.partner) ?? next++);
    dataset.side = String(sides.get(dataset.seat));
  }
}

/**
 * A computer player's character, a friend's initial, or an empty ring.
 * @param {Participant} participant
 */
function face(participant) {
  const ring = make("span", { class: "face", "aria-hidden": "true" });
  if (participant.kind === "person") ring.dataset.initial = [...nameOf(participant)][0];
  else if (participant.kind !== "open") ring.dataset.character = participant.seat;
  return ring;
}

/**
 * @param {Participants} participants
 * @param {(action: SeatAction, seat: string) => void} act
 */
export function showSeats({ seats, seat: mine }, act) {
  /** @param {string | null | undefined} seat */
  const at = (seat) => seats.find((participant) => participant.seat === seat);
  const me = at(mine);
  const chairs = findAll("#chairs > li");
  colourSides(chairs, mine);
  // The first sits at the foot, and the rest go clockwise: up the left and down the right.
  const eachSide = Math.floor((chairs.length - 1) / 2);
  const head = chairs.length % 2 ? 0 : 1;
  for (const [place, chair] of chairs.entries()) {
    const fromFoot = Math.min(place, chairs.length - place);
    const atEnd = fromFoot === 0 || fromFoot > eachSide;
    chair.dataset.edge = atEnd ? "end" : place === fromFoot ? "left" : "right";
    chair.style.setProperty("--row", String(head + eachSide + 1 - fromFoot));
    const participant = at(chair.dataset.seat);
    if (!participant) continue;
    const { seat, kind, host, away } = participant;
    const notes = [participant === me && "you", host && "host", away && "away", botLabels()[kind]];
    const lines = [
      ["face", kind, nameOf(participant)],
      ["who", "", nameOf(participant)],
      ["where", [titleOf(seat), ...notes.filter(Boolean)].join(" · ")],
      ["with", ...partnership(at(chair.dataset.partner), me)],
    ];
    const action = actionFor(participant, me);
    chair.dataset.kind = kind;
    // The button is drawn apart from the rest, so that it keeps the focus as they change.
    redraw(chair, action ? [...lines, [action]] : lines, (line) => {
      const [part, words = "", name = ""] = line;
      if (part === "face") return face(participant);
      if (part !== action) return make("span", { class: part }, words, make("bdi", {}, name));
      const button = make("button", { type: "button" }, LABELS[action]);
      button.ariaLabel = `${LABELS[action]}: ${titleOf(seat)}`;
      button.classList.toggle("primary", action === "sit");
      onPress(button, () => act(action, seat));
      return button;
    });
  }
}

/** @param {Participants} participants */
export const openSeats = ({ seats }) => seats.filter(({ kind }) => kind === "open");

/**
 * @param {Participants} participants
 * @returns {string[]} a name, and the words after it
 */
function sentence(participants) {
  const open = openSeats(participants).length;
  if (participants.seat) {
    if (!open) return ["", "Your game is under way."];
    const more = open === 1 ? "one more player" : `${open} more players`;
    return ["", `Waiting for ${more}. Play starts once every seat is taken.`];
  }
  if (!open) {
    return ["", "This table is full. You can watch, or ask the host for a seat between deals."];
  }
  const host = participants.seats.find((participant) => participant.host && participant.name);
  const invited = host ? " has invited you." : "You are invited.";
  return [host ? nameOf(host) : "", `${invited} Type your name, and take a seat.`];
}

/** @param {boolean} unseated whether the reader had a seat until just now */
export function showReplaced(unseated) {
  const lead = unseated ? "You no longer have a seat at this table, and its" : "This";
  const words = `${lead} invitation has been replaced. Ask the host for the new one.`;
  redraw(find("#standing"), [words], (text) => make("span", {}, text));
  for (const part of ["#gathering", "#watch-full", "#to-table"]) find(part).hidden = true;
  for (const part of ["#new-code", "#own-table"]) find(part).hidden = false;
  find("#standing").focus();
}

/** @param {Participants} participants */
export function showStatus(participants) {
  const { seat, waiting, seats } = participants;
  const hosting = seats.some((participant) => participant.host && participant.seat === seat);
  redraw(find("#standing"), [sentence(participants)], ([name, words]) =>
    make("span", {}, make("bdi", {}, name), words),
  );
  // A host's first job is to pass the link on.
  if (hosting && find("#sharing").previousElementSibling)
    find("#gathering").prepend(find("#sharing"));
  const shown = {
    "#gathering": true,
    "#guest": !seat && waiting,
    "#watch-instead": !seat && waiting,
    "#watch-full": !seat && !waiting,
    "#own-table": !seat && !waiting,
    "#to-table": seat && !waiting,
    "#fill": openSeats(participants).some(mayHaveBot),
  };
  for (const [part, wanted] of Object.entries(shown)) find(part).hidden = !wanted;
}
