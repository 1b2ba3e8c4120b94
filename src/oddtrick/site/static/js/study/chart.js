/** A small line chart, with its figures as a table. Its page also needs `css/study/chart.css`. */

import { make } from "../lib/dom.js";
import { rich, spoken } from "../lib/text.js";
import { across, keyOf, shape, shapesOf, tableOf } from "./chart-parts.js";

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

export class Chart {
  #title = make("figcaption");
  #canvas = shape("svg", { class: "chart-canvas", "aria-hidden": "true" });
  #cursor = shape("line", { class: "chart-cursor", y1: 0, y2: "100%", visibility: "hidden" });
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
    this.#key.replaceChildren(...keyOf(plot));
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
