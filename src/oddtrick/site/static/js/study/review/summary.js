/** The head of the findings: how the analysis stands, and then one thing done well and one to learn. */

import { address } from "../../lib/addresses.js";
import { find, make, onPress, redraw, write } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { rich } from "../../lib/text.js";
import { drillsFrom } from "../progress/reviewed.js";
import { button, foldedFigures, paragraph, showProgress, verdictLine } from "./parts.js";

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
    const { judged, failure, worthResuming } = this.#analysis;
    const [headline, text] = summaryOf(this.#analysis);
    writeRich(find("#headline"), headline);
    writeRich(find("#summary"), text);
    showProgress(find("#analysed"), this.#analysis);
    find("#analysed").hidden = judged || Boolean(failure);
    find("#resume").hidden = !(failure && worthResuming);
    if (!judged) return;

    const { doneWell, toLearn, costliest, decisions } = this.#analysis;
    const others = costliest.filter((decision) => decision !== toLearn);
    this.#list("#done-well", doneWell ? [doneWell] : []);
    this.#list("#to-learn", toLearn ? [toLearn] : []);
    this.#list("#costliest", others);
    write("#costliest h3", toLearn ? "Also worth a look" : "Where the expert differs");
    const drills = drillsFrom(decisions).length;
    find("#practise").hidden = !drills;
    write("#practise", `Practise: ${counted(drills, "drill")} from this deal`);
  }

  /**
   * @param {string} section
   * @param {ReviewDecision[]} decisions
   */
  #list(section, decisions) {
    find(section).hidden = !decisions.length;
    redraw(find(`${section} ol`), decisions, (decision) => this.#finding(decision));
  }

  /** @param {ReviewDecision} decision */
  #finding(decision) {
    const { index, advice, reason, praise, lesson } = decision;
    const { when, scene } = this.#analysis.review.pages[index + 1];
    const go = button(`${when}: ${scene.status}`, () => this.#table.reveal(index + 1), {
      class: "go",
    });
    if (praise) return make("li", {}, go, paragraph(praise));
    return make(
      "li",
      {},
      go,
      make("p", {}, verdictLine(decision)),
      paragraph(`${advice} ${reason}`),
      lesson &&
        make("a", { href: address(`/lessons/${lesson.name}`) }, rich(`Lesson: ${lesson.title}`)),
      foldedFigures(decision),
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
  const clean = 2 * best > verdicts.length ? "No mistakes. Well played!" : "No mistakes";
  if (!mistakes) return [clean, matched + fairly];
  return [`${counted(mistakes, "mistake")} to learn from`, matched + fairly];
}
