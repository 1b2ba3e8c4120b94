/** What the open hands allowed, and the lines of best play that prove it. */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { rich } from "../../lib/text.js";
import { asApiError } from "../../transport/api.js";
import { button, paragraph } from "./parts.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {ReviewTable} from "./table.js" */
/** @import {HindsightChange, ReviewHindsight} from "../../transport/types.js" */

export class HindsightPanel {
  #analysis;
  #table;

  /**
   * @param {Analysis} analysis
   * @param {ReviewTable} table
   */
  constructor(analysis, table) {
    this.#analysis = analysis;
    this.#table = table;
  }

  draw() {
    const { review, judged, failure, hindsight } = this.#analysis;
    find("#hindsight").hidden = !(judged && review.measure);
    redraw(find("#hindsight .overall"), [hindsight ?? (failure || "Working it out…")], (known) =>
      typeof known === "string" ? paragraph(known) : this.#overall(known),
    );
    const changes = hindsight?.changes ?? [];
    find("#hindsight details").hidden = !changes.length;
    find("#hindsight summary").textContent =
      `${counted(changes.length, "card")} changed that count`;
    redraw(find("#hindsight ol"), changes, (change) => this.#change(change));
  }

  /** @param {ReviewHindsight} hindsight */
  #overall({ totals, changes, note }) {
    const { measure, moves, deal_over } = this.#analysis.review;
    const start = totals.findIndex((total) => total !== null);
    if (start < 0) return paragraph(note);
    const outcome = deal_over ? `, and ${totals[moves]} in the real deal` : "";
    const count = `${measure?.label}: ${totals[start]} with best play by everyone${outcome}.`;
    return make(
      "div",
      {},
      paragraph(`${note} ${count}`),
      make("div", { class: "buttons" }, this.#lineButton(start, "from the start of the count")),
      !changes.length && paragraph("No card changed that count."),
    );
  }

  /** @param {HindsightChange} change */
  #change({ index, text }) {
    const { when } = this.#analysis.review.pages[index + 1];
    const see = button("See the card", () => this.#table.reveal(index + 1));
    const which = `from ${when}`;
    see.append(make("span", { class: "unseen" }, rich(` in ${when}`)));
    return make(
      "li",
      {},
      make("p", {}, make("b", {}, rich(`${when}. `)), rich(text)),
      make("div", { class: "buttons" }, see, this.#lineButton(index, which)),
    );
  }

  /**
   * @param {number} start
   * @param {string} which tells it from the others, for a screen reader
   */
  #lineButton(start, which) {
    const news = make("span", { class: "small", role: "status" });
    const show = button("Show best play", async () => {
      news.textContent = "Working it out…";
      try {
        this.#table.showLine(await this.#analysis.lineFrom(start), show);
        news.textContent = "";
      } catch (error) {
        news.replaceChildren(rich(asApiError(error).message));
      }
    });
    show.append(make("span", { class: "unseen" }, rich(` ${which}`)));
    const both = document.createDocumentFragment();
    both.append(show, news);
    return both;
  }
}
