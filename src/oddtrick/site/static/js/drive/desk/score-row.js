/** One table's line on a score sheet: its pairs, its box, and anything to be settled. */

import { make, redraw, unseen, write } from "../../lib/dom.js";
import { pairNamed, SEATS_OF, TRICKS } from "../words.js";
import { act, button, refusalLine } from "./desk.js";
import { EntryBox } from "./entry-box.js";

/**
 * @import {Names, Result, Side} from "../types.js"
 * @import {Entry} from "./entry-box.js"
 *
 * @typedef {object} Sheet
 * @property {string} name
 * @property {boolean} isCurrent whether it follows the hand in play
 * @property {() => unknown} afterSave
 * @property {() => void} afterChoice the button that was pressed has gone
 */

/** @param {Entry} entry */
export const isScore = (entry) => Number.isInteger(entry) && Number(entry) <= TRICKS;

export class ScoreRow {
  #ours = make("label", { class: "pair" });
  #theirs = make("span", { class: "pair theirs" });
  #theirTricks = make("span", { class: "their-tricks" });
  #choices = make("div", { class: "choices" });
  #hand;
  #path;
  #sheet;

  /**
   * @param {Sheet} sheet
   * @param {number} hand
   * @param {number} table
   */
  constructor(sheet, hand, table) {
    this.#sheet = sheet;
    this.#hand = hand;
    this.table = table;
    const id = `${sheet.name}-${table}`;
    this.#path = `/hands/${hand}/tables/${table}`;
    this.box = new EntryBox(id, "numeric", {
      key: this.#path,
      requestFor: (entry, seen) => this.#requestFor(entry, seen),
      onChange: () => this.#drawState(),
      afterSave: sheet.afterSave,
    });
    this.#ours.htmlFor = id;
    const { input, note, reason } = this.box;
    const number = make("b", { class: "table-number", "aria-hidden": "true" }, String(table));
    const parts = [this.#ours, input, this.#theirTricks, this.#theirs, note, reason, this.#choices];
    this.element = make("li", { class: "entry score-row" }, number, ...parts);
  }

  /** What must be pressed or typed in before the room can move on. */
  get wanting() {
    const open = this.#choices.querySelector(".open button");
    if (open instanceof HTMLElement) return open;
    return this.box.state === "saved" ? null : this.box.input;
  }

  /**
   * @param {Names} names
   * @param {Result} result
   */
  show(names, result) {
    const whose = unseen(`Table ${this.table}: tricks of `);
    redraw(this.#ours, [names], () => make("span", {}, whose, pairNamed(names, "NS")));
    redraw(this.#theirs, [names], () => pairNamed(names, "EW"));
    const asks = result.disputes.length > 0 || (result.level && this.#sheet.isCurrent);
    redraw(this.#choices, asks ? [[names, result]] : [], () =>
      result.disputes.length ? this.#dispute(names, result) : this.#cut(names, result),
    );
    this.box.show(result.ns_tricks, String(result.ns_tricks ?? ""));
    this.#drawState();
  }

  discard() {
    this.box.revert();
    this.element.remove();
  }

  #drawState() {
    const { entry, state, note } = this.box;
    const disputed = state === "saved" && this.#choices.querySelector(".dispute");
    this.element.dataset.state = disputed ? "disputed" : state;
    if (disputed) note.textContent = "Choose one";
    write(this.#theirTricks, isScore(entry) ? String(TRICKS - Number(entry)) : "");
  }

  /**
   * @param {Entry} entry
   * @param {number | null} seen
   */
  #requestFor(entry, seen) {
    const [hand, table] = [this.#hand, this.table];
    const words = `${entry ?? "blank"} for table ${table} in hand ${hand}`;
    if (entry !== null) {
      return { path: this.#path, body: { ns_tricks: entry, seen }, method: "PUT", words };
    }
    const rubsOut = this.#sheet.isCurrent && seen !== null && seen === this.box.saved;
    return rubsOut ? { path: "/changes", body: { kind: "clear", hand, table }, words } : null;
  }

  /**
   * @param {Names} names
   * @param {Result} result
   */
  #dispute(names, { ns_tricks: saved, disputes }) {
    const choices = [Number(saved), ...disputes].map((tricks) =>
      button(`${tricks} to ${TRICKS - tricks}`, async (pressed) => {
        if (!(await act(pressed, { ns_tricks: tricks, seen: saved }, this.#path, "PUT"))) return;
        await this.#sheet.afterSave();
        this.#sheet.afterChoice();
      }),
    );
    const question = ["Different scores came in. How many did ", pairNamed(names, "NS"), " take?"];
    return this.#ask("dispute open", question, choices);
  }

  /**
   * @param {Names} names
   * @param {Result} result
   */
  #cut(names, { cut }) {
    const choices = /** @type {Side[]} */ (Object.keys(SEATS_OF)).map((winners) => {
      const change = { kind: "cut", hand: this.#hand, table: this.table, winners };
      /** @param {HTMLElement} pressed */
      const choose = async (pressed) => (await act(pressed, change)) && this.#sheet.afterChoice();
      return button(pairNamed(names, winners), choose, { "aria-pressed": String(cut === winners) });
    });
    return this.#ask(cut ? "" : "open", ["The round is level. Who won the cut?"], choices);
  }

  /**
   * @param {string} kind
   * @param {(string | Node)[]} question
   * @param {HTMLElement[]} choices
   */
  #ask(kind, question, choices) {
    const table = unseen(`Table ${this.table}. `);
    const row = make("div", { class: "row" }, ...choices);
    const legend = make("legend", {}, table, ...question);
    return make("fieldset", { class: kind }, legend, row, refusalLine());
  }
}
