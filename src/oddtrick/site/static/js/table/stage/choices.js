/** Buttons for the moves that are not cards: bids, trumps, a knock. */

import { find, findAll, make, movedTo, onPress } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";
import { figureFor } from "./hand.js";

/** @import {Advice} from "./hand.js" */
/** @import {ChoiceButton} from "../../transport/types.js" */

export class Choices {
  #root;
  #onChoose;

  /** @param {(move: string) => void} onChoose */
  constructor(onChoose, root = find("#choices")) {
    this.#root = root;
    this.#onChoose = onChoose;
    this.#root.addEventListener("keydown", (event) => {
      movedTo(
        event,
        findAll("button", this.#root),
        /** @type {HTMLElement} */ (event.target),
      )?.focus();
    });
  }

  get offered() {
    return !this.#root.hidden;
  }

  /** The group takes the focus, and not a button, so that a stray Enter bids nothing. */
  focus() {
    this.#root.focus({ preventScroll: true });
  }

  /**
   * @param {ChoiceButton[]} choices
   * @param {Advice} advice
   * @param {string} [shown] the group whose buttons to show
   */
  draw(choices, advice, shown) {
    const advised = advice.hint ?? advice.figures?.[0].move;
    const groups = [...new Set(choices.map(({ group }) => group))].filter(Boolean);
    const open = shown ?? (choices.find(({ move }) => move === advised)?.group || groups[0]);
    const pickers = groups.map((group) => {
      const pressed = String(group === open);
      const picker = make("button", { type: "button", "aria-pressed": pressed }, rich(group));
      onPress(picker, () => {
        this.draw(choices, advice, group);
        find("[aria-pressed=true]", this.#root).focus();
      });
      return picker;
    });
    const buttons = choices
      .filter(({ group }) => !group || group === open)
      .map((choice) => this.#button(choice, advice));
    const levels = make(
      "div",
      { class: "levels", role: "group", "aria-label": "Level" },
      ...pickers,
    );
    this.#root.replaceChildren(...(groups.length ? [levels] : []), make("div", {}, ...buttons));
    this.#root.hidden = choices.length === 0;
  }

  /**
   * @param {ChoiceButton} choice
   * @param {Advice} advice
   */
  #button({ move, label, note }, { hint, figures }) {
    const [hinted, figure] = [move === hint, figureFor(figures, move)];
    const button = make(
      "button",
      { type: "button", "data-move": move, class: hinted ? "hinted" : "" },
      make("span", {}, rich(label)),
      note !== "" && make("small", {}, " ", rich(note)),
      hinted && make("span", { class: "unseen" }, ", the hint"),
      figure?.tag ?? null,
      figure && make("span", { class: "unseen" }, `, ${figure.words}`),
    );
    onPress(button, () => this.#onChoose(move));
    return button;
  }
}
