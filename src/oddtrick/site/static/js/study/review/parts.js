/** What the review's panels share: small elements, and verdicts in words and signs. */

import { make, onPress } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";

/** @import {ReviewDecision} from "../../transport/types.js" */

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const paragraph = (text, kind = "") => make("p", { class: kind }, rich(text));

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, make("span", {}, rich(text)));
  onPress(made, action);
  return made;
}

/**
 * The analysis so far. While the expert keeps it waiting, the bar shows only that work goes on.
 * @param {HTMLElement} bar
 * @param {{progress: number, delay: string}} analysis
 */
export function showProgress(bar, { progress, delay }) {
  if (delay) bar.removeAttribute("value");
  else bar.setAttribute("value", `${progress}`);
  return bar;
}

export const SIGNS = /** @type {const} */ ({
  forced: { symbol: "–", tone: "plain", name: "No real choice" },
  best: { symbol: "✓", tone: "good", name: "As good as the expert" },
  sound: { symbol: "~", tone: "plain", name: "No mistake, but the expert differs" },
  mistake: { symbol: "?", tone: "bad", name: "Mistake" },
});

/** @param {ReviewDecision} decision */
export const verdictText = ({ label, cost }) => `${label}.${cost ? ` Cost: ${cost.text}.` : ""}`;

/** @param {ReviewDecision} decision */
export const foldedFigures = ({ figures }) =>
  make(
    "details",
    { class: "figures small" },
    make("summary", {}, "The figures"),
    make("span", {}, rich(figures)),
  );

/** @param {ReviewDecision["verdict"]} verdict */
export function signOf(verdict) {
  const { symbol, tone } = SIGNS[verdict];
  return make("span", { class: "sign", "data-tone": tone, "aria-hidden": "true" }, symbol);
}

/** @param {ReviewDecision} decision */
export function verdictLine(decision) {
  const [{ tone }, sign] = [SIGNS[decision.verdict], signOf(decision.verdict)];
  return make("span", { class: "verdict", "data-tone": tone }, sign, rich(verdictText(decision)));
}
