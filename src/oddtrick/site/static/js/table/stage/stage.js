/** Puts one frame before the player: the board, their cards and choices, the words and the focus. */

import { find } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { announce } from "../../lib/speech.js";
import { finishedADeal, needsRemark } from "../newcomer.js";
import { Board } from "./board.js";
import { Choices } from "./choices.js";
import { Coach } from "./coach.js";
import { Hand } from "./hand.js";
import { turnInWords } from "./read-out.js";

/** @import {Frame, Scene} from "../../transport/types.js" */

export class Stage {
  game = "";
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => void} onCard
   * @param {(move: string) => void} onChoice
   */
  constructor(root, onCard, onChoice) {
    this.#root = root;
    this.board = new Board(find("#play", root));
    this.hand = new Hand(find("#hand", root), onCard);
    this.choices = new Choices(onChoice, find("#choices", root));
    this.coach = new Coach(root, this.board.note);
  }

  /**
   * Give a frame's remarks to the Coach. Returns its lines for a screen reader.
   * @param {Frame} frame
   * @param {boolean} [live]
   */
  tell(frame, live = false) {
    const remarks = frame.remarks.filter(({ kind }) => needsRemark(this.game, kind));
    this.coach.showFrame(frame, remarks);
    if (frame.kind === "result") finishedADeal(this.game, live);
    const explained = remarks.some(({ kind }) => kind === "routine" || kind === "cause");
    const winner = explained ? "" : (frame.winner ?? "");
    return [frame.announcement ?? "", winner, ...remarks.map(({ text }) => text)].filter(Boolean);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} live
   */
  show(frame, live) {
    const scene = /** @type {Scene} */ (frame.scene);
    const places = this.hand.places();
    find("#play", this.#root).hidden = !find("#narration", this.#root).hidden;
    const focused = document.activeElement;
    const choosing = find("#choices", this.#root).contains(focused);
    this.board.draw(scene, live && frame.kind === "move" ? (card) => places.get(card) : null, live);
    this.hand.draw(scene.hand, frame);
    this.hand.showBlindCard(scene.seats[0].cards > scene.hand.length);
    this.choices.draw(scene.choices, frame);
    find("#play-out", this.#root).hidden = !scene.can_play_out;
    this.tell(frame, live).forEach(announce);
    if (focused?.closest("#play [hidden]") || choosing) this.#bringFocus(scene);
    else if (scene.choices.length && focused?.closest("#hand")) this.#bringFocus(scene);
    if (scene.my_turn && !frame.hint && !frame.figures && frame.kind !== "seat")
      announce(turnInWords(scene));
    if (live) this.#playEffects(frame, scene);
  }

  /**
   * @param {Frame} frame
   * @param {Scene} scene
   */
  #playEffects(frame, scene) {
    if (frame.kind === "deal") this.hand.dealFrom(this.board.deal());
    if (frame.kind === "move" && scene.in_play) sound("card");
    if (frame.kind === "result" && scene.result?.won) {
      sound("win");
      if (scene.result.match_over) this.board.celebrate();
    }
  }

  /** @param {Scene} scene */
  #bringFocus(scene) {
    const onlyChoices = scene.choices.length && !scene.hand.some(({ playable }) => playable);
    (onlyChoices ? this.choices : this.hand).focus();
  }

  /** @param {boolean} waiting */
  offerToContinue(waiting) {
    const button = find("#carry-on", this.#root);
    if (!waiting && document.activeElement === button) this.hand.focus();
    // Every pause comes here, and fitting the note costs a layout.
    if (button.hidden === waiting) this.board.note.fit();
    button.hidden = !waiting;
    find("#play", this.#root).classList.toggle("waiting", waiting);
    // With no card left to press, the keyboard needs the button.
    if (waiting && document.activeElement === find("#hand", this.#root)) button.focus();
    if (waiting) announce("Press Enter on any card, or Continue, to go on.");
  }
}
