/** The skill figure over time: a chart, and what can honestly be made of it. */

import { find } from "../../lib/dom.js";
import { mean, signed } from "../../lib/numbers.js";
import { rich } from "../../lib/text.js";

/** @import {Chart} from "../chart.js" */
/** @import {Point} from "./schema.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const DEALS_SHOWN = 100;
const DEALS_AVERAGED = 20;
const FEWEST_TO_CHART = 2;
const FEWEST_TO_JUDGE = 10;
/** Student's t for 95% with the fewest deals, and so a little cautious with more. */
const STANDARD_ERRORS = 2.26;

const NO_FIGURE =
  "No figure yet. A deal against the computer gets one if you play it from the start, " +
  "have a choice to make, take no move back and leave the levels alone.";

/**
 * @param {number[]} figures
 * @param {string} unit
 */
function summary(figures, unit) {
  const { length } = figures;
  if (!length) return NO_FIGURE;
  const average = mean(figures);
  const amount = `${signed(average)} ${unit}s`.replace(/^(.1)\.0 .*/, `$1 ${unit}`);
  const fact =
    length > 1
      ? `Over your last ${length} deals: ${amount} a deal`
      : `Your one figure so far: ${amount}`;
  if (length < FEWEST_TO_JUDGE) return `${fact}. It is too soon to say what that means.`;
  const variance = mean(figures.map((figure) => (figure - average) ** 2));
  const margin = STANDARD_ERRORS * Math.sqrt(variance / (length - 1));
  const verdict =
    Math.abs(average) <= margin
      ? "That is too close to tell you and the computer apart."
      : `The computer is ${average > 0 ? "behind you" : "ahead of you"} by more than chance explains.`;
  return `${fact}, give or take ${margin.toFixed(1)}. ${verdict}`;
}

/**
 * @param {Chart} chart
 * @param {Point[]} deals the oldest first
 * @param {string} unit
 * @param {number} played how many deals, with a figure or without
 */
export function drawSkill(chart, deals, unit, played) {
  const figures = deals.map(([, figure]) => figure);
  const shown = [...figures.keys()].slice(-DEALS_SHOWN);
  const each = shown.map((at) => figures[at]);
  const leftOut =
    deals.length && played > deals.length ? " Deals with no figure are left out." : "";
  find("#skill-summary").replaceChildren(rich(summary(each, unit) + leftOut));
  find("#skill-chart").hidden = shown.length < FEWEST_TO_CHART;
  if (shown.length < FEWEST_TO_CHART) return;
  const running = shown.map((at) => figures.slice(Math.max(0, at + 1 - DEALS_AVERAGED), at + 1));
  chart.draw({
    title: `Your ${unit}s, less the computer's`,
    heading: "Deal",
    points: shown.map((at) => `Deal ${at + 1}, ${DAY.format(deals[at][0])}`),
    series: [
      { name: `Running average (${DEALS_AVERAGED} deals)`, values: running.map(mean) },
      { name: "Each deal", values: each },
    ],
    including: [-1, 1],
    signed: true,
  });
}
