/** The head of the findings: how the analysis stands, its summary, and what cost most. */

import { find, make, onPress, redraw } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";
import { button, paragraph, showProgress } from "./parts.js";
import { summaryOf, verdictLine } from "./verdicts.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {ReviewTable} from "./table.js" */
/** @import {Decision} from "./types.js" */

/**
 * Leave an unchanged text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
const write = (element, text) => redraw(element, [text], () => make("span", {}, rich(text)));

export class Notes {
  #analysis;
  #table;

  /**
   * @param {Analysis} analysis
   * @param {ReviewTable} table
   * @param {() => void} onResume
   */
  constructor(analysis, table, onResume) {
    this.#analysis = analysis;
    this.#table = table;
    onPress(find("#resume"), () => {
      find("#notes").focus();
      onResume();
    });
    onPress(find("#to-notes"), () => {
      find("#notes").scrollIntoView();
      find("#notes").focus();
    });
    find("#notes").hidden = false;
  }

  draw() {
    const { judged, failure, worthResuming, costliest, erred } = this.#analysis;
    const [headline, text] = summaryOf(this.#analysis);
    write(find("#headline"), headline);
    write(find("#summary"), text);
    showProgress(find("#analysed"), this.#analysis);
    find("#analysed").hidden = judged || Boolean(failure);
    find("#resume").hidden = !(failure && worthResuming);
    if (!judged) return;

    find("#costliest").hidden = !costliest.length;
    find("#costliest h3").textContent = erred ? "What cost most" : "Fine points";
    redraw(find("#costliest ol"), costliest, (decision) => this.#finding(decision));
  }

  /** @param {Decision} decision */
  #finding(decision) {
    const { index, advice, reason, figures, lesson } = decision;
    const { when, scene } = this.#analysis.review.pages[index + 1];
    return make(
      "li",
      {},
      button(`${when}: ${scene.status}`, () => this.#table.bringUp(index + 1), { class: "go" }),
      make("p", {}, verdictLine(decision)),
      paragraph(`${advice} ${reason}`),
      paragraph(figures, "small"),
      lesson && make("a", { href: `/lessons/${lesson.name}` }, rich(`Lesson: ${lesson.title}`)),
    );
  }
}
