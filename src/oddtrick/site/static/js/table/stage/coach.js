/** The Coach's bubble beside the cards, and the log of what it has said. */

import { find, make } from "../../lib/dom.js";
import { announce, answer } from "../../lib/speech.js";
import { rich } from "../../lib/text.js";

/** @import {Frame, Remark} from "../types.js" */

/** @type {Record<string, string>} the kinds of frame that answer a request for advice */
const ADVISERS = { hint: "Hint", expert: "Expert" };
const INTRODUCTIONS = ["goal", "routine"];

const bubble = find("#play .bubble");
const log = find("#coach-log");
const undo = find("#undo-mistake");

/** @type {{heading: string, remarks: Remark[]}} */
let latest = { heading: "", remarks: [] };
/** @type {Remark | undefined} it covers the latest remarks until the next move */
let hint;
/** What the offer to take a move back was made for, if it stands. */
let offered = "";
/** Until the first move, people taking their seats do not displace the words that explain a deal. */
let opening = false;

/**
 * @param {string} heading
 * @param {Remark[]} remarks
 */
function fill(heading, remarks) {
  const text = remarks.map(({ text }) => text).join(" ");
  find("p", bubble).replaceChildren(make("b", {}, rich(heading)), " ", rich(text));
  bubble.dataset.kind = remarks[0]?.kind ?? "";
  bubble.scrollTop = 0;
}

/**
 * One entry of a log.
 * @param {string} when
 * @param {Remark[]} remarks
 */
export function logEntry(when, remarks) {
  const lines = remarks.map(({ kind, text }) => make("p", { "data-kind": kind }, rich(text)));
  return make("li", {}, make("b", {}, rich(when)), ...lines);
}

/**
 * @param {Frame} frame
 * @param {Remark[]} remarks those of its remarks that this player wants
 */
export function tell({ kind, when, mine, winner, regrettable }, remarks) {
  if (kind === "deal") log.replaceChildren();
  if (remarks.length) log.prepend(logEntry(when, remarks));
  hint = kind in ADVISERS ? remarks[0] : undefined;
  if (hint) {
    undo.hidden = true; // a hint needs the room
    return fill(ADVISERS[kind], [hint]);
  }
  // A trick that needs no comment still replaces words about an older one.
  const news = remarks.length || !winner ? remarks : [{ kind: "routine", text: winner }];
  opening = kind === "deal" || (opening && kind === "seat");
  if (kind === "seat" && opening) return;
  if (news.length) latest = { heading: kind === "deal" ? "Coach" : when, remarks: news };
  // The offer stands while the move is the player's last; for a mistake, while that is on show.
  if (mine && kind === "move") offered = regrettable ? (news[0]?.kind ?? "move") : "";
  else if (winner || !["move", "gather"].includes(kind) || (news.length && offered === "mistake")) {
    offered = "";
  }
  undo.hidden = !offered;
  fill(latest.heading, latest.remarks);
}

/**
 * Answer the player in the bubble, until the next move. It is not logged.
 * @param {string} text
 */
export function aside(text) {
  fill("Coach", [{ kind: "aside", text }, ...(hint ? [hint] : [])]);
  answer(text);
}

/**
 * Say something that no frame brought. It is logged, and stays until the next remark.
 * @param {string} heading
 * @param {Remark} said
 */
export function remark(heading, said) {
  log.prepend(logEntry(heading, [said]));
  latest = { heading, remarks: [said] };
  fill(heading, [said]);
  announce(said.text);
}

/**
 * Put a word before the latest remarks, until the next move.
 * @param {string} text
 * @param {{briefly?: boolean}} [how] briefly: without those that introduce the game
 */
export function preface(text, { briefly = false } = {}) {
  const rest = latest.remarks.filter(({ kind }) => !(briefly && INTRODUCTIONS.includes(kind)));
  fill(latest.heading, [{ kind: "aside", text }, ...rest]);
  answer(text);
}
