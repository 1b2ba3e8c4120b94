/** What a chart is drawn from: its shapes, its key and its table. */

import { make } from "../lib/dom.js";
import { written } from "../lib/numbers.js";
import { rich, spoken } from "../lib/text.js";

/** @import {Plot} from "./chart.js" */

const MOST_RULES = 4;
const MARK_RADIUS = 8;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Round values that span the plot, lowest first.
 * @param {Plot} plot
 */
function scaleOf({ series, including = [], signed, tight }) {
  const given = [...series.flatMap(({ values }) => values), ...including, signed ? 0 : null];
  const values = given.filter((value) => value !== null);
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low + 1);
  if (tight) return [low, high];
  const least = (high - low) / MOST_RULES;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => unit * times >= least) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, count) => (first + count) * step);
}

/**
 * How far across the plot a point is, in hundredths.
 * @param {Plot} plot
 * @param {number} at
 */
export const across = ({ points }, at) =>
  points.length > 1 ? (100 * at) / (points.length - 1) : 50;

/**
 * Everything is placed in hundredths, so the chart fits any box and its text is never scaled.
 * @param {Plot} plot
 */
export function shapesOf(plot) {
  const { points, series, marks = [], signed } = plot;
  const scale = scaleOf(plot);
  const [low, high] = [scale[0], scale[scale.length - 1]];
  const down = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const digits = scale.every(Number.isInteger) ? 0 : 1;

  const rules = scale.flatMap((value) => {
    const [y, kind] = [`${down(value)}%`, signed && value === 0 ? "zero" : "rule"];
    return [
      shape("line", { class: `chart-${kind}`, x1: 0, x2: "100%", y1: y, y2: y }),
      shape("text", { class: "chart-value", x: -10, y }, written(value, digits, signed)),
    ];
  });
  const ends = [...points.entries()].filter(([at]) => at === 0 || at === points.length - 1);
  const ticks = (plot.ticks ?? ends).map(([at, text]) => {
    const anchor = plot.ticks ? "middle" : (["start"][at] ?? "end");
    const place = { x: `${across(plot, at)}%`, y: "100%", dy: 16, "text-anchor": anchor };
    return shape("text", place, spoken(text));
  });
  const lines = series.map(({ values }, order) => {
    // A line of no length is drawn as a dot, so a value between two gaps still shows.
    const steps = values.map((value, at) => {
      if (value === null) return "";
      const place = `${across(plot, at)} ${down(value)}`;
      return (values[at - 1] ?? null) === null ? `M${place}h0` : `L${place}`;
    });
    return shape("path", { class: "chart-line", "data-series": order, d: steps.join("") });
  });
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const signs = marks.map(({ at, symbol, tone = "plain" }) => {
    const value = series[0].values[at] ?? (low + high) / 2;
    const place = { x: `${across(plot, at)}%`, y: `${down(value)}%` };
    const sign = [shape("circle", { r: MARK_RADIUS }), shape("text", {}, symbol)];
    return shape("svg", { class: "chart-mark", "data-tone": tone, ...place }, ...sign);
  });
  return [...rules, ...ticks, shape("svg", stretched, ...lines.reverse()), ...signs];
}

/** @param {Plot} plot */
export function keyOf({ series, marks = [] }) {
  const lines = series.map(({ name }, order) => {
    const sample = shape("path", { class: "chart-line", "data-series": order, d: "M2 5H26" });
    const picture = shape("svg", { width: 28, height: 10, "aria-hidden": "true" }, sample);
    return make("li", {}, picture, make("span", {}, rich(name)));
  });
  const kinds = new Map(marks.map((mark) => [mark.name, mark]));
  const signs = [...kinds.values()].map(({ symbol, name, tone = "plain" }) => {
    const sign = make("span", { class: "sign", "data-tone": tone, "aria-hidden": "true" }, symbol);
    return make("li", {}, sign, make("span", {}, rich(name)));
  });
  return [...(lines.length > 1 ? lines : []), ...signs];
}

/** @param {Plot} plot */
export function tableOf({ heading, points, series, marks = [], digits = 1, signed }) {
  const heads = [heading, ...series.map(({ name }) => name)];
  const rows = points.map((point, at) => {
    const notes = marks.filter((mark) => mark.at === at).map(({ name }) => ` (${name})`);
    const figures = series.map(({ values }) => values[at] ?? null);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, rich(point + notes.join(""))),
      ...figures.map((n) => make("td", {}, n === null ? "–" : written(n, digits, signed))),
    );
  });
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, rich(text))));
  return [make("thead", {}, head), make("tbody", {}, ...rows)];
}
