/** Verdicts in words and signs, one at a time and summed up. */

import { make } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { rich } from "../../lib/text.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {Decision} from "./types.js" */

export const SIGNS = /** @type {const} */ ({
  forced: { symbol: "–", tone: "plain", name: "No real choice" },
  best: { symbol: "✓", tone: "good", name: "As good as the expert" },
  sound: { symbol: "~", tone: "plain", name: "Sound; there was better" },
  mistake: { symbol: "?", tone: "bad", name: "Mistake" },
});

/** @param {Decision} decision */
export const verdictText = ({ label, cost }) => `${label}.${cost ? ` Cost: ${cost.text}.` : ""}`;

/** @param {Decision["verdict"]} verdict */
export function signOf(verdict) {
  const { symbol, tone } = SIGNS[verdict];
  return make("span", { class: "sign", "data-tone": tone, "aria-hidden": "true" }, symbol);
}

/** @param {Decision} decision */
export function verdictLine(decision) {
  const [{ tone }, sign] = [SIGNS[decision.verdict], signOf(decision.verdict)];
  return make("span", { class: "verdict", "data-tone": tone }, sign, rich(verdictText(decision)));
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
