/** A hand's tables, each with its pairs, its box, and any dispute or cut to settle. */

import { find, make, redraw, unseen, write } from "../../lib/dom.js";
import { pairNamed, SEATS_OF, TRICKS } from "../format.js";
import { button, clearMessages, refusalLine, refuse, say } from "./controls.js";
import { EntryBox } from "./entry-box.js";
import { EntryNavigation } from "./entry-navigation.js";
import { listed } from "./parties.js";

/** @import {DriveHandView, DriveSeats, DriveTableResult} from "../../transport/types.js" */
/** @import {Side} from "../format.js" */
/** @import {DeskPage} from "./desk.js" */
/** @import {Entry} from "./entry-box.js" */

/**
 * @typedef {object} SheetOptions
 * @property {string} name
 * @property {boolean} isCurrent whether it follows the hand in play
 * @property {() => unknown} afterSave
 * @property {() => void} afterChoice the button that was pressed has gone
 */

/** @param {Entry} entry */
const isScore = (entry) => Number.isInteger(entry) && Number(entry) <= TRICKS;

class ScoreRow {
  #ours = make("label", { class: "pair" });
  #theirs = make("span", { class: "pair theirs" });
  #theirTricks = make("span", { class: "their-tricks" });
  #choices = make("div", { class: "choices" });
  #page;
  #hand;
  #path;
  #options;

  /**
   * @param {DeskPage} page
   * @param {SheetOptions} options
   * @param {number} hand
   * @param {number} table
   */
  constructor(page, options, hand, table) {
    this.#page = page;
    this.#options = options;
    this.#hand = hand;
    this.table = table;
    const id = `${options.name}-${table}`;
    this.#path = `/hands/${hand}/tables/${table}`;
    this.box = new EntryBox(page, id, "numeric", {
      key: this.#path,
      requestFor: (entry, seen) => this.#requestFor(entry, seen),
      onChange: () => this.#drawState(),
      afterSave: options.afterSave,
    });
    this.#ours.htmlFor = id;
    const { input, note, reason } = this.box;
    const number = make("b", { class: "table-number", "aria-hidden": "true" }, String(table));
    const parts = [this.#ours, input, this.#theirTricks, this.#theirs, note, reason, this.#choices];
    this.element = make("li", { class: "entry score-row" }, number, ...parts);
  }

  /** What must be pressed or typed in before the room can move on. */
  get pendingControl() {
    const open = this.#choices.querySelector(".open button");
    if (open instanceof HTMLElement) return open;
    return this.box.state === "saved" ? null : this.box.input;
  }

  /**
   * @param {DriveSeats} names
   * @param {DriveTableResult} result
   */
  show(names, result) {
    const whose = unseen(`Table ${this.table}: tricks of `);
    redraw(this.#ours, [names], () => make("span", {}, whose, pairNamed(names, "NS")));
    redraw(this.#theirs, [names], () => pairNamed(names, "EW"));
    const asks = result.disputes.length > 0 || (result.level && this.#options.isCurrent);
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
    const rubsOut = this.#options.isCurrent && seen !== null && seen === this.box.saved;
    return rubsOut ? { path: "/changes", body: { kind: "clear", hand, table }, words } : null;
  }

  /**
   * @param {DriveSeats} names
   * @param {DriveTableResult} result
   */
  #dispute(names, { ns_tricks: saved, disputes }) {
    const choices = [Number(saved), ...disputes].map((tricks) =>
      button(`${tricks} to ${TRICKS - tricks}`, async (pressed) => {
        const how = { path: this.#path, method: "PUT" };
        if (!(await this.#page.change(pressed, { ns_tricks: tricks, seen: saved }, how))) return;
        await this.#options.afterSave();
        this.#options.afterChoice();
      }),
    );
    const question = ["Different scores came in. How many did ", pairNamed(names, "NS"), " take?"];
    return this.#ask("dispute open", question, choices);
  }

  /**
   * @param {DriveSeats} names
   * @param {DriveTableResult} result
   */
  #cut(names, { cut }) {
    const choices = /** @type {Side[]} */ (Object.keys(SEATS_OF)).map((winners) => {
      const change = { kind: "cut", hand: this.#hand, table: this.table, winners };
      /** @param {HTMLElement} pressed */
      const choose = async (pressed) =>
        (await this.#page.change(pressed, change)) && this.#options.afterChoice();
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
    const row = make("div", { class: "button-row" }, ...choices);
    const legend = make("legend", {}, table, ...question);
    return make("fieldset", { class: kind }, legend, row, refusalLine());
  }
}

const TABLES_SEEN_AT_ONCE = 3;

export class ScoreSheet {
  /** @type {ScoreRow[]} */
  rows = [];
  hand = 0;
  #page;
  #options;
  #list;
  #finder;

  /**
   * @param {DeskPage} page
   * @param {SheetOptions} options
   * @param {() => void} [atEnd] when the last gap has been filled
   */
  constructor(page, options, atEnd) {
    this.#page = page;
    this.#options = options;
    this.#list = find(`#${options.name}-rows`);
    this.#finder = /** @type {HTMLInputElement} */ (find(`#${options.name}-finder`));
    this.navigation = new EntryNavigation({
      list: this.#list,
      boxes: () => this.rows.map((row) => row.box),
      finder: this.#finder,
      finderKey: "T",
      locate: (sought) => this.#locate(sought),
      looksRight: ({ entry }) => entry === null || isScore(entry),
      atEnd,
      signal: page.signal,
    });
  }

  /** @param {DriveHandView} hand */
  show({ hand, tables, results }) {
    const wasAtWork = this.#list.contains(document.activeElement);
    this.#drop(this.rows.splice(hand === this.hand ? tables.length : 0));
    this.hand = hand;
    while (this.rows.length < tables.length) {
      const row = new ScoreRow(this.#page, this.#options, hand, this.rows.length + 1);
      this.rows.push(row);
      this.#list.append(row.element);
    }
    for (const [at, row] of this.rows.entries()) row.show(tables[at], results[at]);
    find(`#${this.#options.name}-find`).hidden = tables.length <= TABLES_SEEN_AT_ONCE;
    // Not to a box: the slip in the organiser's hand belongs to the hand that has gone.
    if (wasAtWork && document.activeElement === document.body) {
      find("h2", this.#list.closest("[data-panel]") ?? document).focus();
    }
  }

  /** @param {ScoreRow[]} rows */
  #drop(rows) {
    const lost = rows
      .filter(({ box }) => box.unsaved && box.state !== "saving" && box.entry !== null)
      .map(({ box, table }) => `${box.entry} for table ${table}`);
    for (const row of rows) row.discard();
    if (lost.length) say(`What you typed for hand ${this.hand} was not saved: ${listed(lost)}.`);
  }

  /** @param {string} sought */
  #locate(sought) {
    clearMessages();
    const row = this.rows.find(({ table }) => table === Number(sought));
    const tables = `The tables are 1 to ${this.rows.length}.`;
    if (!row) refuse(this.#finder, `There is no table ${sought}. ${tables}`);
    return row?.box;
  }
}
