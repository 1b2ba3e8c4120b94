/** An exercise at the table: it takes the player's answers, and shows what comes of them. */

import { find, onPress } from "../../lib/dom.js";
import { sleep } from "../../lib/page-lifetime.js";
import { settings } from "../../lib/settings.js";
import { answer } from "../../lib/speech.js";
import { WaitNotice } from "../../lib/wait-notice.js";
import { startSettingsPanel } from "../../table/settings-panel.js";
import { readOut } from "../../table/stage/read-out.js";
import { asApiError, ask } from "../../transport/api.js";
import { ExerciseScreen } from "./screen.js";

/** @import {ExercisePlace, ExerciseResponse} from "../../transport/types.js" */
/** @typedef {{misses: number, hints: number, shown: number, place: ExercisePlace, remember?: string[]}} Outcome */

/**
 * @typedef {object} Attempt
 * @property {string} path
 * @property {object} about
 * @property {Outcome} outcome
 * @property {string[]} tried the wrong answers to this question
 * @property {boolean} asking
 * @property {(outcome: Outcome | null) => void} end
 */

const RETRY_MS = 1000;

export class ExerciseTable {
  screen = new ExerciseScreen((choice) => this.#choose(choice));
  /** @type {Attempt | null} */
  #attempt = null;
  /** Whether the exercise gives hints, and after how many wrong answers “Show me” is offered. */
  help;
  #waiting;
  #onAnswered;
  #onMissed;
  #onUnopened;

  /**
   * @param {AbortSignal} signal
   * @param {object} [options]
   * @param {boolean} [options.hints] whether the exercise gives them
   * @param {number} [options.showAfter] "Show me" is offered after so many wrong answers
   * @param {(place: ExercisePlace) => void} [options.onAnswered] called when a question is got past
   * @param {() => void} [options.onMissed] called for “Show me”, and for a wrong answer that was allowed
   * @param {(why: string, isBroken: boolean) => void} [options.onUnopened] called if it will not open
   */
  constructor(
    signal,
    {
      hints = false,
      showAfter = 0,
      onAnswered = () => {},
      onMissed = () => {},
      onUnopened = () => {},
    } = {},
  ) {
    this.#waiting = new WaitNotice();
    this.help = { hints, showAfter };
    this.#onAnswered = onAnswered;
    this.#onMissed = onMissed;
    this.#onUnopened = onUnopened;
    startSettingsPanel(signal);
    onPress(find("#hint"), () => this.#askFor("hint"));
    onPress(find("#show-me"), () => this.#askFor("show"));
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /**
   * Play the exercise at `/api/PATH` to its end. The result is null if a later call replaced it,
   * or the page ended.
   * @param {string} path
   * @param {ExercisePlace} [from] where it was left. If that will not do, it begins again.
   * @param {object} [about] fields that go with every request
   * @returns {Promise<Outcome | null>}
   */
  play(path, from, about = {}) {
    this.#attempt?.end(null);
    return new Promise((end) => {
      const outcome = { misses: 0, hints: 0, shown: 0, place: { moves: [], answered: 0 } };
      this.#attempt = { path, about, outcome, tried: [], asking: false, end };
      this.#send(this.#attempt, from ? { ...from, resume: true } : {});
    });
  }

  /** @param {string} choice */
  #choose(choice) {
    const [attempt, { scene, pacer }] = [this.#attempt, this.screen];
    if (!attempt?.asking || !scene) return pacer.tap();
    if (pacer.justTapped) return;
    if (scene.choices.length && !scene.choices.some(({ move }) => move === choice)) {
      return this.screen.aside(`Answer with the buttons above your cards. ${this.screen.setting}`);
    }
    this.#send(attempt, { ...attempt.outcome.place, answer: choice });
  }

  /** @param {"hint" | "show"} help */
  #askFor(help) {
    const attempt = this.#attempt;
    if (!attempt?.asking) return;
    if (help === "show") this.screen.focus();
    this.#send(attempt, { ...attempt.outcome.place, help });
  }

  /**
   * @param {Attempt} attempt
   * @param {{answer?: string, help?: string, resume?: boolean}} body
   */
  async #send(attempt, body) {
    attempt.asking = false;
    const response = await this.#request(attempt, body);
    if (this.#attempt !== attempt) return;
    if (!response && body.resume) return void this.#send(attempt, {});
    if (response) {
      tally(attempt, body, response);
      if (response.verdict && response.verdict !== "wrong") this.#onAnswered(response.place);
      const barred = this.screen.scene?.hand.some(
        ({ card, refusal }) => card === body.answer && refusal,
      );
      if (body.help === "show" || (response.verdict === "wrong" && !barred)) this.#onMissed();
      if (!response.frames[0].scene.my_turn) this.#drawHelp(attempt);
      this.screen.markTried(attempt.tried);
      const kind = body.help === "show" ? "shown" : (body.help ?? response.verdict ?? "");
      await this.screen.show(response.frames, kind);
      if (this.#attempt !== attempt) return;
    }
    attempt.asking = response ? !response.over : "moves" in body;
    this.screen.markTried(attempt.tried);
    this.#drawHelp(attempt);
    if (response?.over) attempt.end({ ...attempt.outcome, remember: response.remember });
  }

  /**
   * While the server cannot be reached, the request is repeated.
   * @param {Attempt} attempt
   * @param {object} body
   * @returns {Promise<ExerciseResponse | null>}
   */
  async #request(attempt, body) {
    while (this.#attempt === attempt) {
      try {
        const request = () => ask(attempt.path, { ...attempt.about, ...body });
        return await this.#waiting.during("Working out the play…", request);
      } catch (error) {
        const { status, message, retryable } = asApiError(error);
        if (status !== 0) {
          this.screen.aside(message);
          if (!("moves" in body)) this.#onUnopened(message, !retryable);
          break;
        }
        await sleep(RETRY_MS);
      }
    }
    return null;
  }

  /** @param {Attempt} attempt */
  #drawHelp({ asking, tried }) {
    const focused = document.activeElement;
    find("#hint").hidden = !asking || !this.help.hints;
    find("#show-me").hidden = !asking || tried.length < this.help.showAfter;
    find("#play").dataset.asking = String(asking);
    this.screen.board.note.fit();
    if (focused?.matches("#hint[hidden], #show-me[hidden]")) this.screen.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { scene, setting } = this.screen;
    const typing = /** @type {Element} */ (event.target).closest(
      "input, select, dialog, [popover]",
    );
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!settings.keys || !scene || find("#play").hidden) return;
    const key = event.key.toUpperCase();
    const text = readOut(scene, key, "[[round|trick]]");
    // The bubble holds the question, so a read-out leaves it alone.
    if (text) answer(text);
    else if (key === "Q" && this.#attempt?.asking) this.screen.aside(`${setting} ${scene.status}`);
    else if (key === "?" && this.help.hints) this.#askFor("hint");
  }
}

/**
 * @param {Attempt} attempt
 * @param {{answer?: string, help?: string}} body
 * @param {ExerciseResponse} response
 */
function tally(attempt, body, { verdict, place }) {
  const { outcome } = attempt;
  outcome.place = place;
  if (body.help) outcome[body.help === "hint" ? "hints" : "shown"]++;
  if (verdict === "wrong") {
    outcome.misses++;
    attempt.tried.push(body.answer ?? "");
  } else if (verdict) {
    attempt.tried = [];
  }
}
