/** What the bubble under the table says of a page, from as much as is known so far. */

import { make } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";
import { digitsOf } from "./graph.js";
import { showProgress } from "./parts.js";
import { summaryOf, verdictLine } from "./verdicts.js";

/** @import {Analysis} from "./analysis.js" */

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const line = (text, kind = "") => make("span", { class: kind }, rich(text), " ");

/**
 * Whether a page is the first, or the one with the score.
 * @param {Analysis} analysis
 * @param {number} at
 */
export const isAnEnd = ({ review }, at) => at === 0 || at > review.moves;

/**
 * @param {Analysis} analysis
 * @param {number} at
 */
export function linesOn(analysis, at) {
  const { review, expected, hindsight, judged, failure } = analysis;
  const { texts, chosen } = review.pages[at];
  const decision = analysis.decisionOn(at);
  const working = !judged && !failure;
  if (isAnEnd(analysis, at)) {
    const asides = texts.map((text) => line(text, "small"));
    const [headline, text] = summaryOf(analysis);
    const bar = working && showProgress(make("progress", { "aria-hidden": "true" }), analysis);
    return [make("span", {}, make("b", {}, headline), bar), line(text), ...asides];
  }
  const lines = decision ? [verdictLine(decision)] : [];
  if (decision?.aside) lines.push(line(decision.aside));
  if (decision?.cost) {
    const { advice, reason, figures } = decision;
    lines.push(line(`${advice} ${reason}`), line(figures, "small"));
  } else {
    if (chosen && working && !decision) lines.push(line("The verdict is on its way…", "small"));
    lines.push(...texts.map((text) => line(text)));
    const figure = expected[at]?.toFixed(digitsOf(review.measure));
    const { label, note } = review.measure ?? {};
    if (figure) lines.push(line(`${label}: ${figure} expected. ${note}`, "small"));
  }
  const change = hindsight?.changes.find(({ index }) => index + 1 === at);
  if (change) lines.push(line(`Hindsight, with every hand open: ${change.text}`, "looking-back"));
  return lines;
}
