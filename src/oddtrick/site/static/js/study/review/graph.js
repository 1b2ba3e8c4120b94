/** The review's chart, with a point for each position, and a strip of it above a phone's table. */

import { find } from "../../lib/dom.js";
import { Chart } from "../chart.js";
import { SIGNS } from "./parts.js";

/** @import {Plot} from "../chart.js" */
/** @import {Analysis} from "./analysis.js" */
/** @import {ReviewMeasure} from "../../transport/types.js" */

/** With more tricks than this, only every other one is numbered. */
const MOST_TICKS = 7;

/**
 * A count that is 0 or 1 needs a second decimal place.
 * @param {ReviewMeasure | null} measure
 */
export const digitsOf = (measure) => (measure?.most === 1 ? 2 : 1);

/**
 * @param {Analysis} analysis
 * @param {ReviewMeasure} measure
 * @returns {Plot}
 */
function plotOf({ review, expected, decisions, hindsight }, measure) {
  const pages = review.pages.slice(0, review.moves + 1);
  const tricks = pages[review.moves].trick;
  const every = Math.ceil(tricks / MOST_TICKS);
  const series = [{ name: "Expected then", values: pages.map((_, at) => expected[at] ?? null) }];
  if (hindsight?.totals.some((total) => total !== null)) {
    series.push({ name: "In hindsight", values: hindsight.totals });
  }
  return {
    title: `${measure.label}, card by card. ${measure.note}`.trim(),
    digits: digitsOf(measure),
    heading: "Move",
    points: pages.map(({ when, scene }) => (when ? `${when}: ${scene.status}` : "The start")),
    series,
    marks: decisions.flatMap(({ index, verdict, cost }) =>
      cost ? { at: index + 1, ...SIGNS[verdict] } : [],
    ),
    ticks: pages.flatMap(({ trick }, at) => {
      const starts = trick > (pages[at - 1]?.trick ?? 0) && (trick - 1) % every === 0;
      return starts ? [/** @type {[number, string]} */ ([at, `${trick}`])] : [];
    }),
  };
}

export class Graph {
  #whole;
  #strip;

  /** @param {(at: number) => void} onChoose */
  constructor(onChoose) {
    this.#whole = new Chart(onChoose);
    this.#strip = new Chart(onChoose);
    find("#graph").append(this.#whole.element);
    find("#strip").append(this.#strip.element);
  }

  /** @param {Analysis} analysis */
  draw(analysis) {
    const { review, expected, failure } = analysis;
    const empty = !review.measure || (Boolean(failure) && !expected.length);
    find("#graph").hidden = find("#strip").hidden = empty;
    if (!review.measure) return;
    const plot = plotOf(analysis, review.measure);
    this.#whole.draw(plot);
    const title = `Expected ${review.trick_word}s`;
    this.#strip.draw({ ...plot, title, series: plot.series.slice(0, 1), tight: true });
  }

  /** @param {number} at */
  pointTo(at) {
    this.#whole.pointTo(at);
    this.#strip.pointTo(at);
  }
}
