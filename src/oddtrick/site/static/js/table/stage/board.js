/** Draws a scene on a stage. It knows no rules, and reports nothing. */

import { cardBack, shownCard } from "../../lib/card-face.js";
import { find, findAll, make, redraw } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { AS_TEXT, rich, SYMBOLS } from "../../lib/text.js";
import { flyFrom, flyTo, scatter, shower } from "./motion.js";
import { Note } from "./note.js";
import { drawResult } from "./result.js";
import { drawScoreboard } from "./scoreboard.js";
import { drawSeats, placeOf } from "./seats.js";

/** @import {CardPile, Participants, Scene} from "../../transport/types.js" */

/** So many times round the table are enough to look like a deal. */
const ROUNDS_DEALT = 4;
/** A line of the status breaks here by choice. It is never within a pair of wordings. */
const BEFORE_LAST_SENTENCE = /(?<=\.) (?![^[]*\]\]|.*\. )/;

/**
 * @param {Scene} scene
 * @param {string} seat
 */
export const nameOf = (scene, seat) => scene.seats.find((s) => s.seat === seat)?.name ?? seat;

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
    this.note = new Note(stage);
  }

  /**
   * @param {Scene} scene
   * @param {((card: string) => DOMRect | undefined) | null} origin where a card flies from, if
   *   not from its seat; null for no flights
   * @param {boolean} [live] whether the scene has just come about
   */
  draw(scene, origin, live = origin !== null) {
    const stage = this.#stage;
    stage.dataset.players = String(scene.seats.length);
    stage.classList.toggle("crowded", scene.seats.length > 4);
    stage.classList.toggle("before-play", !scene.in_play);
    stage.classList.toggle("open-deal", scene.seats.filter(({ open }) => open.length).length > 1);
    stage.classList.toggle("over", scene.result !== null);
    const sentences = scene.status.split(BEFORE_LAST_SENTENCE);
    this.#part(".status").replaceChildren(
      ...sentences.flatMap((s) => [make("span", {}, rich(s)), " "]),
    );
    this.#part(".status").classList.toggle("my-turn", scene.my_turn);
    drawScoreboard(stage, scene.scoreboard);
    drawSeats(stage, scene.seats, this.#participants, this.botNames);
    this.#drawPiles(scene);
    // The status says so, if the player is to start.
    this.#part(".middle").replaceChildren(
      scene.my_turn && !scene.trick.length ? "" : rich(scene.middle),
    );
    this.#drawSlot(scene);
    drawResult(this.#part(".result"), scene, live);
    this.#drawTrick(scene, origin);
    this.note.fit();
    this.scene = scene;
  }

  /** @param {Participants | null} participants who is in the seats, which can change between scenes */
  setParticipants(participants) {
    this.#participants = participants;
    if (this.scene) drawSeats(this.#stage, this.scene.seats, participants, this.botNames);
  }

  /** Send cards from the dealer to the others. Returns where they came from. */
  deal() {
    const seats = this.scene?.seats ?? [];
    const dealer = this.#boxOf((seats.find(({ dealer }) => dealer) ?? seats[0]).seat);
    const places = seats.slice(1).flatMap(({ seat, cards }) => (cards ? this.#boxOf(seat) : []));
    const flights = Array(Math.min(ROUNDS_DEALT, Math.max(...seats.map(({ cards }) => cards))));
    scatter(this.#part(".felt"), dealer, flights.fill(places).flat());
    sound("deal");
    return dealer;
  }

  /** Send the finished trick to its winner's pile. */
  async gather() {
    if (!this.scene?.winner) return;
    const place = this.#boxOf(this.scene.winner, ".stack");
    const cards = findAll(".trick .card", this.#stage);
    this.#part(".trick").querySelector(".wins")?.remove();
    sound("gather");
    await Promise.all(cards.map((card) => flyTo(card, place)));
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
   * @param {string} seat
   * @param {string} [part] where it is on show, and otherwise the seat as a whole
   */
  #boxOf(seat, part = ".avatar") {
    const box = this.#part(`[data-seat="${seat}"] ${part}`).getBoundingClientRect();
    return box.width ? box : this.#part(`[data-seat="${seat}"]`).getBoundingClientRect();
  }

  /**
   * They lie in the corner, unless the middle or a side of the table is free.
   * @param {Scene} scene
   */
  #drawPiles({ piles, trick, in_play, seats }) {
    const cards = piles.flatMap((pile) => pile.cards).length;
    const hasSide = seats.length === 2;
    const hasMiddle = !hasSide && !trick.length && cards > Number(in_play);
    redraw(this.#part(".arena > .piles"), hasSide || hasMiddle ? piles : [], drawPile);
    redraw(this.#part(".far-side > .piles"), hasSide || hasMiddle ? [] : piles, drawPile);
    this.#stage.classList.toggle("piled", hasMiddle);
  }

  /**
   * The place for the player's card, with the suit that it must be.
   * @param {Scene} scene
   */
  #drawSlot({ hand, in_play, my_turn }) {
    const playable = hand.find(({ playable }) => playable);
    const suit = hand.some(({ refusal }) => refusal) && playable?.suit;
    this.#part(".slot").hidden = !(in_play && my_turn && playable);
    this.#part(".slot").dataset.sign = suit ? SYMBOLS[suit] + AS_TEXT : "";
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
      const [, x, y] = placeOf(place, scene.seats.length);
      item.dataset.side = String(scene.seats[place].side);
      item.style.setProperty("--x", String(x));
      item.style.setProperty("--y", String(y));
      if (origin && !before.has(card)) {
        const held = origin(card);
        flyFrom(find(".card", item), held ?? this.#boxOf(seat), { solid: Boolean(held) });
      }
    }
  }
}
