/** The card that ends a deal: the score moving, and the deal's best moment. */

import { shownCard } from "../../lib/card-face.js";
import { find, make } from "../../lib/dom.js";
import { sleep } from "../../lib/page-lifetime.js";
import { isMotionWanted } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { rich } from "../../lib/text.js";
import { paced } from "./motion.js";

/** @import {DealMoment, Scene, SideScore} from "../../transport/types.js" */

/** With more, a track's pegs run together as a bar. */
const MOST_PEGS = 14;
/** A longer headline is set smaller. */
const SHORT_HEADLINE = 44;
const MOST_STEPS = 13;
const ARRIVAL_MS = 400;
const COUNT_MS = 1100;
const STEP_MS = 260;

/** @type {WeakMap<HTMLElement, string>} the result that each panel shows */
const drawn = new WeakMap();

/**
 * @param {HTMLElement} panel
 * @param {Scene} scene
 * @param {boolean} live the result has just come, so the score is seen to move
 */
export function drawResult(panel, { result }, live) {
  const key = JSON.stringify(result);
  if (drawn.get(panel) === key) return;
  drawn.set(panel, key);
  panel.hidden = !result;
  if (!result) return;

  const [reckoning, standing] = [find(":scope > p", panel), find(".standing", panel)];
  const { label, length, sides } = result.standing;
  const rows = sides.map((side) => new Row(side, length));
  panel.classList.toggle("won", result.won);
  find("h2", panel).classList.toggle("long", result.headline.length > SHORT_HEADLINE);
  find("h2", panel).replaceChildren(rich(result.headline));
  reckoning.replaceChildren(rich(result.text));
  standing.replaceChildren(
    make("span", {}, rich(label)),
    make("ul", { class: length ? "race" : "tallies" }, ...rows.map((row) => row.element)),
    unfolder(reckoning),
  );
  standing.after(reckoning); // it unfolds below its button
  find(".moments", panel).replaceChildren(...result.moments.map(drawMoment));
  if (live && isMotionWanted()) count(rows);
}

/** @param {HTMLElement} reckoning */
function unfolder(reckoning) {
  const state = { "aria-expanded": "false", "aria-controls": reckoning.id };
  const button = make("button", { type: "button", ...state }, "How it was scored");
  button.addEventListener("click", () => {
    button.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
  });
  return button;
}

/** @param {DealMoment} moment */
function drawMoment({ kind, title, card, when, text }) {
  const heading = make("span", {}, make("b", {}, title), " · ", rich(when));
  const words = make("div", {}, heading, " ", rich(text));
  return make("li", { "data-kind": kind }, card ? shownCard(card) : null, words);
}

/** @param {Row[]} rows */
async function count(rows) {
  const furthest = Math.max(...rows.map((row) => row.distance));
  const steps = Math.min(Math.ceil(furthest), MOST_STEPS);
  for (const row of rows) row.moveBy(0);
  for (let step = 1; step <= steps; step++) {
    await sleep(paced(step === 1 ? ARRIVAL_MS : Math.min(STEP_MS, COUNT_MS / steps)));
    if (!rows[0].element.isConnected || rows[0].element.closest("[hidden]")) break;
    for (const row of rows) row.moveBy(Math.ceil((furthest * step) / steps));
    sound("point");
  }
  for (const row of rows) row.moveBy(furthest);
}

/** One side's name, track and figure. */
class Row {
  #side;
  #pegs;
  #figure = make("b");

  /**
   * @param {SideScore} side
   * @param {number | null} length
   */
  constructor(side, length) {
    this.#side = side;
    this.#pegs = Array.from({ length: length ?? 0 }, () => make("i"));
    this.distance = Math.abs(side.after - side.before);
    const look = this.#pegs.length > MOST_PEGS ? "result-track joined" : "result-track";
    this.element = make(
      "li",
      { "data-side": String(side.side) },
      make("bdi", {}, side.name),
      " ",
      length ? make("span", { class: look, "aria-hidden": "true" }, ...this.#pegs) : null,
      this.#figure,
      " ",
      make("small", {}, side.note),
    );
    this.moveBy(this.distance);
  }

  /** @param {number} points how far it has come from where the deal found it */
  moveBy(points) {
    const { before, after, figures } = this.#side;
    const arrived = points >= this.distance;
    const now = arrived ? after : before + Math.sign(after - before) * points;
    const between = Number.isInteger(now) ? String(now).replace("-", "−") : figures[0];
    this.#figure.textContent = arrived ? figures[1] : between;
    for (const [place, peg] of this.#pegs.entries()) {
      const [had, has] = [place < before, place < now];
      peg.className = has ? (had ? "held" : "gained") : had ? "lost" : "";
    }
  }
}
