/** Draws a scene on a stage. It knows no rules, and reports nothing. */

import { cardBack, cardFace } from "../../lib/card-face.js";
import { find, findAll, make, redraw } from "../../lib/dom.js";
import { AS_TEXT, face, rich, SYMBOLS, spoken } from "../../lib/text.js";
import { flyFrom, flyTo, shower } from "./motion.js";
import { drawSeats, pointAt } from "./seats.js";

/** @import {CardPile, DealResult, Participants, Scene, ScoreCell} from "../../transport/types.js" */

/** As many as a phone's scoreboard holds at its usual size. */
const USUAL_FIGURES = 6;

/**
 * A card to look at, not to press.
 * @param {string} card
 * @param {string} [owner]
 */
export function shownCard(card, owner) {
  const label = spoken(owner ? `${owner}: ${face(card)}` : face(card));
  return make("span", { class: "card", role: "img", "aria-label": label }, cardFace(card));
}

/**
 * @param {Scene} scene
 * @param {string} seat
 */
export const nameOf = (scene, seat) => scene.seats.find((s) => s.seat === seat)?.name ?? seat;

/** @param {ScoreCell} cell */
function drawScoreCell({ topic, label, figures }) {
  const values = figures.map(([name, value]) =>
    make("span", {}, name && `${name} `, make("b", {}, rich(value)), " "),
  );
  return make(
    "div",
    { "data-topic": topic },
    make("dt", {}, rich(label)),
    make("dd", {}, ...values),
  );
}

/** @param {CardPile} pile */
function drawPile({ label, cards }) {
  const faceDown = () => make("span", { class: "card face-down" }, cardBack());
  const row = make("div", {}, ...cards.map((card) => (card ? shownCard(card) : faceDown())));
  return make("figure", { class: "pile" }, row, make("figcaption", {}, rich(label)));
}

export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Participants | null} */
  #participants = null;
  /** @type {Record<string, string> | undefined} by seat, in a trial drive */
  botNames;
  #stage;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {Scene} scene
   * @param {((card: string) => DOMRect | undefined) | null} origin where a card flies from, if
   *   not from its seat; null for no flights
   */
  draw(scene, origin) {
    this.#stage.classList.toggle("before-play", !scene.in_play);
    this.#stage.classList.toggle("two-handed", scene.seats.length === 2);
    this.#stage.classList.toggle("crowded", scene.seats.length > 4);
    this.#part(".status").replaceChildren(make("span", {}, rich(scene.status)));
    this.#part(".status").classList.toggle("my-turn", scene.my_turn);
    redraw(this.#part(".scoreboard"), scene.scoreboard, drawScoreCell);
    const figures = scene.scoreboard.flatMap((cell) => cell.figures);
    this.#part(".scoreboard").classList.toggle("dense", figures.length > USUAL_FIGURES);
    drawSeats(this.#part(".seats"), scene.seats, this.#participants, this.botNames);
    redraw(this.#part(".piles"), scene.piles, drawPile);
    this.#part(".middle").replaceChildren(rich(scene.middle));
    this.#drawTrick(scene, origin);
    this.#drawResult(scene.result);
    this.scene = scene;
  }

  /** @param {Participants | null} participants who is in the seats, which can change between scenes */
  setParticipants(participants) {
    this.#participants = participants;
    if (this.scene) drawSeats(this.#part(".seats"), this.scene.seats, participants, this.botNames);
  }

  /** Send the finished trick to its winner. */
  async gather() {
    if (!this.scene?.winner) return;
    const place = this.seatPlace(this.scene.winner);
    const cards = findAll(".trick .card", this.#stage);
    this.#part(".trick").querySelector(".wins")?.remove();
    await Promise.all(cards.map((card) => flyTo(card, place)));
  }

  /** @param {string} seat */
  seatPlace(seat) {
    return this.#part(`[data-seat="${seat}"] .plate`).getBoundingClientRect();
  }

  celebrate() {
    const symbols = Object.values(SYMBOLS);
    shower(this.#part(".felt"), () => {
      const symbol = symbols[Math.floor(Math.random() * symbols.length)];
      return make("span", { class: "scrap", "aria-hidden": "true" }, symbol + AS_TEXT);
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.#stage);
  }

  /**
   * @param {Scene} scene
   * @param {Parameters<Board["draw"]>[1]} origin
   */
  #drawTrick(scene, origin) {
    const trick = this.#part(".trick");
    const before = new Set(this.scene?.trick.map(({ card }) => card));
    // A gathered trick has flown away, so none of its cards can be kept.
    if (this.scene?.winner) trick.replaceChildren();
    const plays = scene.trick.map((play) => ({ ...play, owner: nameOf(scene, play.seat) }));
    redraw(trick, plays, ({ card, owner }) =>
      make("li", { "data-card": card }, shownCard(card, owner)),
    );
    for (const [order, item] of findAll("li", trick).entries()) {
      const { seat, card } = plays[order];
      if (seat === scene.winner) item.append(make("span", { class: "wins" }, "Wins"));
      const place = scene.seats.findIndex((other) => other.seat === seat);
      pointAt(item, place, scene.seats.length);
      if (origin && !before.has(card)) {
        const held = origin(card);
        flyFrom(find(".card", item), held ?? this.seatPlace(seat), { solid: Boolean(held) });
      }
    }
  }

  /** @param {DealResult | null} result */
  #drawResult(result) {
    const panel = this.#part(".result");
    panel.hidden = !result;
    if (!result) return;
    panel.classList.toggle("won", result.won);
    find("h2", panel).replaceChildren(rich(result.headline));
    find("p", panel).replaceChildren(rich(result.text));
  }
}
