/** A small line chart, with its figures as a table. Its page also needs `css/study/chart.css`. */

import { make } from "../lib/dom.js";
import { formatNumber } from "../lib/format.js";
import { rich, spoken } from "../lib/text.js";

/**
 * Every text here may hold `[[plain|club]]` wordings, so none may come from a file or a user.
 *
 * @typedef {object} Series the first three each have a line of their own: solid, dashed, dotted
 * @property {string} name
 * @property {(number | null)[]} values one for each point; null leaves a gap
 *
 * @typedef {object} Mark a sign on the first series, or at half height in a gap
 * @property {number} at
 * @property {string} symbol one character, which tells it apart without its colour
 * @property {string} name for the key and the table
 * @property {"good" | "bad" | "plain"} [tone]
 *
 * @typedef {object} Plot
 * @property {string} title
 * @property {string} heading of the table's first column: what a point is
 * @property {string[]} points the name of each
 * @property {Series[]} series
 * @property {Mark[]} [marks]
 * @property {[at: number, text: string][]} [ticks] along the foot; the two ends unless given
 * @property {number[]} [including] values that the scale must reach
 * @property {boolean} [signed] draw the zero line, and give figures their sign
 * @property {boolean} [tight] span the values and no more, for a chart in a `.chart-strip`
 * @property {number} [digits] after the point; 1 unless given
 */

/** Points lie closer than a finger can aim, so a tap this near a mark means the mark. */
const SNAP_PX = 12;
const DRAG_PX = 6;
const MOST_RULES = 4;
const MARK_RADIUS = 8;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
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
const across = ({ points }, at) => (points.length > 1 ? (100 * at) / (points.length - 1) : 50);

/**
 * Everything is placed in hundredths, so the chart fits any box and its text is never scaled.
 * @param {Plot} plot
 */
function shapesOf(plot) {
  const { points, series, marks = [], signed } = plot;
  const scale = scaleOf(plot);
  const [low, high] = [scale[0], scale[scale.length - 1]];
  const down = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const digits = scale.every(Number.isInteger) ? 0 : 1;

  const rules = scale.flatMap((value) => {
    const [y, kind] = [`${down(value)}%`, signed && value === 0 ? "zero" : "rule"];
    return [
      svg("line", { class: `chart-${kind}`, x1: 0, x2: "100%", y1: y, y2: y }),
      svg("text", { class: "chart-value", x: -10, y }, formatNumber(value, digits, signed)),
    ];
  });
  const ends = [...points.entries()].filter(([at]) => at === 0 || at === points.length - 1);
  const ticks = (plot.ticks ?? ends).map(([at, text]) => {
    const anchor = plot.ticks ? "middle" : (["start"][at] ?? "end");
    const place = { x: `${across(plot, at)}%`, y: "100%", dy: 16, "text-anchor": anchor };
    return svg("text", place, spoken(text));
  });
  const lines = series.map(({ values }, order) => {
    // A line of no length is drawn as a dot, so a value between two gaps still shows.
    const steps = values.map((value, at) => {
      if (value === null) return "";
      const place = `${across(plot, at)} ${down(value)}`;
      return (values[at - 1] ?? null) === null ? `M${place}h0` : `L${place}`;
    });
    return svg("path", { class: "chart-line", "data-series": order, d: steps.join("") });
  });
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const signs = marks.map(({ at, symbol, tone = "plain" }) => {
    const value = series[0].values[at] ?? (low + high) / 2;
    const place = { x: `${across(plot, at)}%`, y: `${down(value)}%` };
    const sign = [svg("circle", { r: MARK_RADIUS }), svg("text", {}, symbol)];
    return svg("svg", { class: "chart-mark", "data-tone": tone, ...place }, ...sign);
  });
  return [...rules, ...ticks, svg("svg", stretched, ...lines.reverse()), ...signs];
}

/** @param {Plot} plot */
function legendOf({ series, marks = [] }) {
  const lines = series.map(({ name }, order) => {
    const sample = svg("path", { class: "chart-line", "data-series": order, d: "M2 5H26" });
    const picture = svg("svg", { width: 28, height: 10, "aria-hidden": "true" }, sample);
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
function tableOf({ heading, points, series, marks = [], digits = 1, signed }) {
  const heads = [heading, ...series.map(({ name }) => name)];
  const rows = points.map((point, at) => {
    const notes = marks.filter((mark) => mark.at === at).map(({ name }) => ` (${name})`);
    const figures = series.map(({ values }) => values[at] ?? null);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, rich(point + notes.join(""))),
      ...figures.map((n) => make("td", {}, n === null ? "–" : formatNumber(n, digits, signed))),
    );
  });
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, rich(text))));
  return [make("thead", {}, head), make("tbody", {}, ...rows)];
}

export class Chart {
  #title = make("figcaption");
  #canvas = svg("svg", { class: "chart-canvas", "aria-hidden": "true" });
  #cursor = svg("line", { class: "chart-cursor", y1: 0, y2: "100%", visibility: "hidden" });
  #frame = make("div", { class: "chart-frame", role: "img" }, this.#canvas);
  #key = make("ul", { class: "chart-key" });
  #table = make("table");
  /** @type {Plot | null} */
  #plot = null;
  #at = 0;

  element = make(
    "figure",
    { class: "chart" },
    this.#title,
    this.#frame,
    this.#key,
    make("details", {}, make("summary", {}, "The figures as a table"), this.#table),
  );

  /** @param {(at: number) => void} [onChoose] lets a pointer or the arrow keys choose a point */
  constructor(onChoose) {
    if (onChoose) this.#offerChoice(onChoose);
  }

  /**
   * Draw it, or draw it again with other figures.
   * @param {Plot} plot
   */
  draw(plot) {
    this.#plot = plot;
    this.#title.replaceChildren(rich(plot.title));
    this.#frame.setAttribute("aria-label", spoken(plot.title));
    this.#canvas.replaceChildren(this.#cursor, ...shapesOf(plot));
    this.#key.replaceChildren(...legendOf(plot));
    this.#table.replaceChildren(...tableOf(plot));
    if (this.#frame.role === "slider") this.pointTo(this.#at);
    return this;
  }

  /**
   * Show which point is the current one.
   * @param {number} at
   */
  pointTo(at) {
    this.#at = at;
    if (!this.#plot) return;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${across(this.#plot, at)}%`);
    this.#cursor.removeAttribute("visibility");
    if (this.#frame.role !== "slider") return;
    this.#frame.ariaValueMin = "0";
    this.#frame.ariaValueMax = `${this.#plot.points.length - 1}`;
    this.#frame.ariaValueNow = `${at}`;
    this.#frame.ariaValueText = spoken(this.#plot.points[at] ?? "");
  }

  /**
   * @param {number} x
   * @param {number} snap how near a mark must be to win, in pixels
   */
  #pointUnder(x, snap) {
    const { points = [], marks = [] } = this.#plot ?? {};
    const { left, width } = this.#canvas.getBoundingClientRect();
    const apart = width / Math.max(points.length - 1, 1);
    const away = (/** @type {number} */ at) => Math.abs(left + at * apart - x);
    const [nearest] = marks.map(({ at }) => at).sort((a, b) => away(a) - away(b));
    return away(nearest) < snap ? nearest : Math.round((x - left) / apart);
  }

  /** @param {(at: number) => void} onChoose */
  #offerChoice(onChoose) {
    const last = () => (this.#plot?.points.length ?? 1) - 1;
    const choose = (/** @type {number} */ at) => onChoose(Math.max(0, Math.min(last(), at)));
    this.#frame.role = "slider";
    this.#frame.tabIndex = 0;
    let [pressedAt, dragged] = [0, false];
    this.#frame.addEventListener("pointerdown", ({ clientX, pointerId }) => {
      [pressedAt, dragged] = [clientX, false];
      this.#frame.setPointerCapture(pointerId);
    });
    this.#frame.addEventListener("pointermove", ({ clientX, pointerId }) => {
      if (!this.#frame.hasPointerCapture(pointerId)) return;
      dragged ||= Math.abs(clientX - pressedAt) > DRAG_PX;
      if (dragged) choose(this.#pointUnder(clientX, 0));
    });
    this.#frame.addEventListener("click", ({ clientX }) => {
      if (!dragged) choose(this.#pointUnder(clientX, SNAP_PX));
    });
    this.#frame.addEventListener("keydown", (event) => {
      const [back, on] = [this.#at - 1, this.#at + 1];
      const arrows = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on };
      const at = { ...arrows, Home: 0, End: last() }[event.key];
      if (at === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      choose(at);
    });
  }
}
