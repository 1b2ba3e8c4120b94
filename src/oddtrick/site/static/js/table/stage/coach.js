/** What the Coach's note says, and the log of what it has said. */

import { find, make } from "../../lib/dom.js";
import { announce, answer } from "../../lib/speech.js";
import { rich } from "../../lib/text.js";

/** @import {Note} from "./note.js" */
/** @import {Frame, FrameRemark} from "../../transport/types.js" */

/** @type {Record<string, string>} the kinds of frame that answer a request for advice */
const ADVISERS = { hint: "Hint", expert: "Expert" };
const INTRODUCTIONS = ["goal", "routine"];

/** @param {FrameRemark} remark */
const logLine = ({ kind, text }) => make("p", { "data-kind": kind }, rich(text));

/**
 * One entry of a log.
 * @param {string} when
 * @param {FrameRemark[]} remarks
 */
export function logEntry(when, remarks) {
  return make("li", {}, make("b", {}, rich(when)), ...remarks.map(logLine));
}

export class Coach {
  /** @type {{heading: string, remarks: FrameRemark[]}} */
  #latest = { heading: "", remarks: [] };
  /** @type {FrameRemark | undefined} it covers the latest remarks until the next move */
  #hint;
  /** @type {{heading: string, remark: FrameRemark, undoable: boolean} | null} until the player acts */
  #pinned = null;
  /** What the offer to take a move back was made for, if it stands. */
  #offered = "";
  /** Until the first move, people taking their seats do not displace the words that explain a deal. */
  #opening = false;
  #note;
  #log;
  #undo;

  /**
   * @param {HTMLElement} root
   * @param {Note} note
   */
  constructor(root, note) {
    this.#note = note;
    this.#log = find("#coach-log", root);
    this.#undo = find("#take-back", root);
  }

  /**
   * @param {Frame} frame
   * @param {FrameRemark[]} remarks those of its remarks that this player wants
   */
  showFrame({ kind, when, mine, winner, regrettable }, remarks) {
    if (kind === "deal") this.#log.replaceChildren();
    if (remarks.length) this.#log.prepend(logEntry(when, remarks));
    this.#hint = kind in ADVISERS ? remarks[0] : undefined;
    if (mine || !["move", "gather", "seat"].includes(kind)) this.#pinned = null;
    if (this.#hint) return this.#fill(ADVISERS[kind], [this.#hint]);
    // A trick that needs no comment still replaces words about an older one.
    const news = remarks.length || !winner ? remarks : [{ kind: "routine", text: winner }];
    this.#opening = kind === "deal" || (this.#opening && kind === "seat");
    if (kind === "seat" && this.#opening) return;
    if (news.length) this.#latest = { heading: kind === "deal" ? "Coach" : when, remarks: news };
    // The offer stands while the move is the player's last; for a mistake, while that is on show.
    if (mine && kind === "move") this.#offered = regrettable ? (news[0]?.kind ?? "move") : "";
    else if (
      winner ||
      !["move", "gather"].includes(kind) ||
      (news.length && this.#offered === "mistake")
    ) {
      this.#offered = "";
    }
    this.#showLatest();
  }

  /**
   * A word on the player's last card, which came after play had gone on.
   * @param {string} heading
   * @param {FrameRemark} remark
   * @param {boolean} undoable
   */
  pin(heading, remark, undoable) {
    this.#log.prepend(logEntry(heading, [remark]));
    this.#pinned = { heading, remark, undoable };
    this.#showLatest();
    announce(remark.text);
  }

  /** @param {FrameRemark} remark */
  addToHint(remark) {
    if (!this.#hint) return;
    this.#hint = { ...this.#hint, text: `${this.#hint.text} ${remark.text}` };
    this.#log.firstElementChild?.append(logLine(remark));
    this.#fill(ADVISERS.hint, [this.#hint]);
    announce(remark.text);
  }

  #showLatest() {
    const [pinned, { heading, remarks }] = [this.#pinned, this.#latest];
    this.#undo.classList.toggle("offered", Boolean(this.#offered || pinned?.undoable));
    if (!pinned) return this.#fill(heading, remarks);
    const news = remarks.filter(({ kind }) => kind !== "routine");
    this.#fill(pinned.heading, [pinned.remark, ...news]);
  }

  /**
   * Answer the player in the note, until the next move. It is not logged.
   * @param {string} text
   */
  reply(text) {
    this.#fill("Coach", [{ kind: "aside", text }, ...(this.#hint ? [this.#hint] : [])]);
    answer(text);
  }

  /**
   * Say something that no frame brought. It is logged, and stays until the next remark.
   * @param {string} heading
   * @param {FrameRemark} said
   */
  say(heading, said) {
    this.#log.prepend(logEntry(heading, [said]));
    this.#latest = { heading, remarks: [said] };
    this.#fill(heading, [said]);
    announce(said.text);
  }

  /**
   * Put a word before the latest remarks, until the next move.
   * @param {string} text
   * @param {{briefly?: boolean}} [how] briefly: without those that introduce the game
   */
  preface(text, { briefly = false } = {}) {
    const rest = this.#latest.remarks.filter(
      ({ kind }) => !(briefly && INTRODUCTIONS.includes(kind)),
    );
    this.#fill(this.#latest.heading, [{ kind: "aside", text }, ...rest]);
    answer(text);
  }

  /**
   * @param {string} heading
   * @param {FrameRemark[]} remarks
   */
  #fill(heading, remarks) {
    this.#note.say(heading, remarks.map(({ text }) => text).join(" "), remarks[0]?.kind);
    this.#note.markIn(this.#log);
  }
}
