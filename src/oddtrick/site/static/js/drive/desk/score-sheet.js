/** A hand's tables, each with a box. The hand in play has one, and so has a past hand. */

import { find } from "../../lib/dom.js";
import { hush, refuse, say } from "./desk.js";
import { EntryRun } from "./entry-run.js";
import { listed } from "./parties.js";
import { isScore, ScoreRow } from "./score-row.js";

/**
 * @import {Hand} from "../types.js"
 * @import {Sheet} from "./score-row.js"
 */

const TABLES_SEEN_AT_ONCE = 3;

export class ScoreSheet {
  /** @type {ScoreRow[]} */
  rows = [];
  hand = 0;
  #sheet;
  #list;
  #finder;

  /**
   * @param {Sheet} sheet
   * @param {() => void} [atEnd] when the last gap has been filled
   */
  constructor(sheet, atEnd) {
    this.#sheet = sheet;
    this.#list = find(`#${sheet.name}-rows`);
    this.#finder = /** @type {HTMLInputElement} */ (find(`#${sheet.name}-finder`));
    this.run = new EntryRun({
      list: this.#list,
      boxes: () => this.rows.map((row) => row.box),
      finder: this.#finder,
      finderKey: "T",
      locate: (sought) => this.#locate(sought),
      looksRight: ({ entry }) => entry === null || isScore(entry),
      atEnd,
    });
  }

  /** @param {Hand} hand */
  show({ hand, tables, results }) {
    const wasAtWork = this.#list.contains(document.activeElement);
    this.#drop(this.rows.splice(hand === this.hand ? tables.length : 0));
    this.hand = hand;
    while (this.rows.length < tables.length) {
      const row = new ScoreRow(this.#sheet, hand, this.rows.length + 1);
      this.rows.push(row);
      this.#list.append(row.element);
    }
    for (const [at, row] of this.rows.entries()) row.show(tables[at], results[at]);
    find(`#${this.#sheet.name}-find`).hidden = tables.length <= TABLES_SEEN_AT_ONCE;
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
    hush();
    const row = this.rows.find(({ table }) => table === Number(sought));
    const tables = `The tables are 1 to ${this.rows.length}.`;
    if (!row) refuse(this.#finder, `There is no table ${sought}. ${tables}`);
    return row?.box;
  }
}
