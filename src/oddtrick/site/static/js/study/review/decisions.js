/** Every choice that the seat made, each with the sign of its verdict. */

import { find, make } from "../../lib/dom.js";
import { rich, spoken } from "../../lib/text.js";
import { button, SIGNS, signOf } from "./parts.js";

/** @import {Analysis} from "./analysis.js" */

export class DecisionList {
  #analysis;
  /** @type {Map<number, HTMLElement>} by page. They are made once, so that one can keep the focus. */
  #buttons = new Map();

  /**
   * @param {Analysis} analysis
   * @param {(at: number) => void} onChoose
   */
  constructor(analysis, onChoose) {
    this.#analysis = analysis;
    for (const [at, { chosen, when }] of analysis.review.pages.entries()) {
      if (!chosen) continue;
      const made = button(chosen, () => onChoose(at));
      made.prepend(make("span", { class: "unseen" }, rich(`${when}: `)));
      made.append(make("span", { class: "outcome" }));
      this.#buttons.set(at, made);
    }
    find("#moves .buttons").append(...this.#buttons.values());
    find("#moves").hidden = !this.#buttons.size;
  }

  draw() {
    for (const [at, made] of this.#buttons) {
      const decision = this.#analysis.decisionOn(at);
      if (!decision) continue;
      const words = make("span", { class: "unseen" }, ` ${spoken(decision.label)}`);
      find(".outcome", made).replaceChildren(signOf(decision.verdict), words);
    }
    const given = this.#analysis.decisions.filter(({ index }) => this.#buttons.has(index + 1));
    const key = [...new Set(given.map(({ verdict }) => verdict))].map((verdict) =>
      make("li", {}, signOf(verdict), SIGNS[verdict].name),
    );
    find("#moves ul").replaceChildren(...key);
  }

  /** @param {number} at */
  pointTo(at) {
    for (const [page, made] of this.#buttons) made.ariaCurrent = page === at ? "step" : null;
  }
}
