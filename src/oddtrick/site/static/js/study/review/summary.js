/** The head of the findings: how the analysis stands, its summary, and what cost most. */

import { address } from "../../lib/addresses.js";
import { find, make, onPress, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { rich } from "../../lib/text.js";
import { button, paragraph, showProgress, verdictLine } from "./parts.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {ReviewTable} from "./table.js" */
/** @import {ReviewDecision} from "../../transport/types.js" */

/**
 * Leave an unchanged text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
const writeRich = (element, text) => redraw(element, [text], () => make("span", {}, rich(text)));

export class SummaryPanel {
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
    const { judged, failure, worthResuming, costliest, hasMistakes } = this.#analysis;
    const [headline, text] = summaryOf(this.#analysis);
    writeRich(find("#headline"), headline);
    writeRich(find("#summary"), text);
    showProgress(find("#analysed"), this.#analysis);
    find("#analysed").hidden = judged || Boolean(failure);
    find("#resume").hidden = !(failure && worthResuming);
    if (!judged) return;

    find("#costliest").hidden = !costliest.length;
    find("#costliest h3").textContent = hasMistakes ? "What cost most" : "Fine points";
    redraw(find("#costliest ol"), costliest, (decision) => this.#finding(decision));
  }

  /** @param {ReviewDecision} decision */
  #finding(decision) {
    const { index, advice, reason, figures, lesson } = decision;
    const { when, scene } = this.#analysis.review.pages[index + 1];
    return make(
      "li",
      {},
      button(`${when}: ${scene.status}`, () => this.#table.reveal(index + 1), { class: "go" }),
      make("p", {}, verdictLine(decision)),
      paragraph(`${advice} ${reason}`),
      paragraph(figures, "small"),
      lesson &&
        make("a", { href: address(`/lessons/${lesson.name}`) }, rich(`Lesson: ${lesson.title}`)),
    );
  }
}

/**
 * A headline and a few kind sentences, or else how the analysis stands.
 * @param {Analysis} analysis
 * @returns {[headline: string, text: string]}
 */
export function summaryOf({ review, decisions, judged, failure, delay }) {
  const meanwhile = "You can step through the deal";
  if (!judged && failure) {
    const headline = decisions.length ? "The analysis has stopped" : "No verdicts";
    return [headline, `${failure} ${meanwhile} all the same.`];
  }
  if (!judged) {
    const doing = delay || "The expert is trying out your decisions.";
    return ["Looking at your play…", `${doing} ${meanwhile} meanwhile.`];
  }
  const verdicts = decisions.map(({ verdict }) => verdict).filter((name) => name !== "forced");
  const [best, mistakes] = ["best", "mistake"].map((v) => verdicts.filter((o) => o === v).length);
  if (!verdicts.length) {
    const had = review.seat in review.seats ? "no real choice to make" : "no cards in this deal";
    return ["Nothing to judge", `You had ${had}.`];
  }
  const all =
    ["your one real choice", "both real choices"][verdicts.length - 1] ??
    `all ${verdicts.length} real choices`;
  const share = best === verdicts.length ? all : `${best} of ${verdicts.length} real choices`;
  const matched = best ? `You did as well as the expert in ${share}. ` : "";
  const fairly = "You are judged only on what you could know then.";
  if (!mistakes) return ["No mistakes. Well played!", matched + fairly];
  return [`${counted(mistakes, "mistake")} to learn from`, matched + fairly];
}
