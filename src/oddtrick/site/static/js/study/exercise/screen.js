/** Shows an exercise's frames in turn, at the player's pace. */

import { enable, find, findAll, make, onPress } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { announce, answer } from "../../lib/speech.js";
import { rich } from "../../lib/text.js";
import { Board } from "../../table/stage/board.js";
import { Choices } from "../../table/stage/choices.js";
import { Hand } from "../../table/stage/hand.js";
import { Pacer } from "../../table/stage/pacer.js";
import { turnInWords } from "../../table/stage/read-out.js";

/** @import {ExerciseFrame, Scene} from "../../transport/types.js" */

const THINKING_MS = 700;
const TRICK_MS = 1500;
/** @type {Record<string, string>} */
const HEADINGS = { right: "Right.", wrong: "Try again.", hint: "Hint", shown: "Like this." };

export class ExerciseScreen {
  /** @type {Scene | null} */
  scene = null;
  /** The words that set the question now being asked. */
  setting = "";
  /** Whether the next frame takes the focus, as when what had it has gone. */
  wantsFocus = false;
  board = new Board(find("#play"));
  pacer = new Pacer((waiting) => this.#offerToContinue(waiting));
  #carryOn = find("#carry-on");
  /** @type {ExerciseFrame[]} */
  #showing = [];
  #hand;
  #choices;

  /** @param {(answer: string) => void} onChoose */
  constructor(onChoose) {
    this.#hand = new Hand(find("#hand"), onChoose);
    this.#choices = new Choices(onChoose);
    onPress(this.#carryOn, () => this.pacer.skip());
    onPress(find("#see-tricks"), () => this.#listTricks());
    find("#play .arena").addEventListener("click", () => this.pacer.tap());
  }

  /**
   * Answer the player at once. It is not logged.
   * @param {string} text
   */
  aside(text) {
    this.#fillNote(text, "");
    answer(text);
  }

  /**
   * The Coach's words, beside the cards and in the log.
   * @param {string} text
   * @param {string} kind a verdict, "hint" or "shown", if any
   */
  #say(text, kind) {
    const heading = HEADINGS[kind] ?? "";
    const label = heading !== "" && make("b", {}, heading);
    find("#coach-log").prepend(make("li", { "data-kind": kind }, label, make("p", {}, rich(text))));
    this.#fillNote(text, kind);
    announce(`${heading} ${text}`.trim());
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  #fillNote(text, kind) {
    this.board.note.say(HEADINGS[kind] ?? "Coach", text, kind);
    this.board.note.markIn(find("#coach-log"));
  }

  /**
   * A later call cuts this one short.
   * @param {ExerciseFrame[]} frames
   * @param {string} kind how the first words are headed
   */
  async show(frames, kind) {
    this.#showing = frames;
    this.pacer.skip();
    // Otherwise the last deal's words would stay beside the new cards.
    if (frames[0].kind === "deal" && !frames[0].text)
      this.aside("Here are the cards. Watch the play.");
    const firstWords = frames.find(({ text }) => text);
    for (const [place, frame] of frames.entries()) {
      const clears = frame.kind === "move" || !frame.scene.winner;
      if (clears && !["deal", "back"].includes(frame.kind)) await this.board.gather();
      if (this.#showing !== frames) return;
      this.#draw(frame);
      if (frame.text) this.#say(frame.text, frame === firstWords && !frame.asks ? kind : "");
      if (frame.scene.my_turn && (frame.asks || !frame.text)) announce(turnInWords(frame.scene));
      if (frames[place + 1]) await this.#linger(frame, frames[place + 1]);
      if (this.#showing !== frames) return;
    }
  }

  /**
   * Wait until the player presses a button with this label.
   * @param {string} label
   */
  pause(label) {
    this.#carryOn.textContent = label;
    return this.pacer.wait();
  }

  /** @param {string[]} answers those to mark as tried */
  markTried(answers) {
    for (const button of findAll("#hand button, #choices button")) {
      const given = button.dataset.card ?? button.dataset.move ?? "";
      button.classList.toggle("tried", answers.includes(given));
    }
  }

  /** @param {boolean} isFinished whether the hand gives way to the last words */
  markFinished(isFinished) {
    find("#play").classList.toggle("finished", isFinished);
    this.board.note.fit();
  }

  /** Put the focus where the next answer is given. While a result hides that, the next frame does. */
  focus() {
    (this.#choices.offered ? this.#choices : this.#hand).focus();
    this.wantsFocus = !document.activeElement?.closest("#hand, #choices");
  }

  /**
   * @param {ExerciseFrame} frame
   * @param {ExerciseFrame} next
   */
  async #linger({ waits, scene, kind }, next) {
    const trickEnded = kind === "move" && scene.winner;
    if (waits || (trickEnded && settings.teach === "always")) {
      await this.pause(next.kind === "back" ? "Try again" : "Continue");
    } else if (trickEnded) await this.pacer.wait(TRICK_MS);
    else if (next.kind === "move") await this.pacer.wait(THINKING_MS);
  }

  /** @param {ExerciseFrame} frame */
  #draw({ kind, scene, text, asks, hint, announcement }) {
    const places = this.#hand.places();
    const followed = this.#followsPlay;
    const sameChoices = JSON.stringify(scene.choices) === JSON.stringify(this.scene?.choices);
    find("#play").hidden = false;
    this.board.draw(scene, kind === "move" ? (card) => places.get(card) : null);
    this.#hand.draw(scene.hand, { hint: hint ?? undefined });
    if (!sameChoices) this.#choices.draw(scene.choices, {});
    enable(find("#see-tricks"), Boolean(scene.past_tricks?.length));
    if (this.wantsFocus || (followed && !sameChoices)) this.focus();
    this.scene = scene;
    if (asks) this.setting = text;
    if (announcement) announce(announcement);
    if (kind === "move") sound("card");
    if (kind === "move" && scene.winner) announce(scene.status);
    if (scene.result) announce(`${scene.result.headline}. ${scene.result.text}`);
  }

  /** The focus follows the play, unless the player has taken it elsewhere. */
  get #followsPlay() {
    return Boolean(document.activeElement?.closest("#hand, #choices, #carry-on"));
  }

  /** @param {boolean} waiting */
  #offerToContinue(waiting) {
    const focused = document.activeElement;
    if (!waiting && focused === this.#carryOn) this.focus();
    this.#carryOn.hidden = !waiting;
    this.board.note.fit();
    if (waiting && (this.#followsPlay || focused === document.body)) {
      this.#carryOn.focus({ preventScroll: true });
    }
  }

  #listTricks() {
    const tricks = this.scene?.past_tricks ?? [];
    find("#past-tricks ol").replaceChildren(...tricks.map((text) => make("li", {}, rich(text))));
    /** @type {HTMLDialogElement} */ (find("#past-tricks")).showModal();
  }
}
