/** Going from step to step. The address names the step, so Back and a reload both work. */

import { find, findAll } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { announce } from "./changes.js";
import { draft, keep } from "./draft.js";
import { planOf } from "./order.js";

/**
 * @typedef {object} Step
 * @property {() => object | null} order as much of the drive as has been chosen by this step
 * @property {() => void} draw
 * @property {(plan: import("./order.js").Plan | null) => void} [drawPlan] null if it was refused
 * @property {() => boolean} [isReady]
 */

const TYPING_PAUSE_MS = 300;

export class Steps {
  #steps;
  #finish;
  #name = "";
  #edits = 0;
  #pause = 0;
  #busy = false;

  /**
   * @param {Record<string, Step>} steps in order
   * @param {() => Promise<void>} finish may throw a `ApiError`
   */
  constructor(steps, finish) {
    this.#steps = steps;
    this.#finish = finish;
    const page = find("#setup");
    page.hidden = false;
    page.addEventListener("input", (event) => this.#edited(event));
    page.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // The next step's button may come up under the second half of a double click.
    page.addEventListener("click", (event) => {
      const isOnward = event.target instanceof Element && event.target.closest(".primary, a");
      if (event.detail > 1 && isOnward) event.preventDefault();
    });
    addEventListener("hashchange", () => this.#show() && this.#arrive());
    this.#show();
  }

  /** @returns {HTMLFormElement} */
  get #form() {
    return find(`#${this.#name}-step`);
  }

  /** Returns whether that is another step. */
  #show() {
    const [asked, names] = [location.hash.slice(1), Object.keys(this.#steps)];
    const isStep = names.includes(asked);
    if (asked && !isStep && this.#name) return false; // the skip link
    this.#name = isStep && draft.players.length ? asked : names[0];
    if (isStep && asked !== this.#name) history.replaceState(null, "", `#${this.#name}`);
    for (const form of findAll(".step")) form.hidden = form !== this.#form;
    for (const item of findAll("#steps li")) {
      item.ariaCurrent = item.dataset.step === this.#name ? "step" : null;
    }
    announce("", false);
    this.#say("");
    this.#edits += 1;
    this.#steps[this.#name].draw();
    this.#plan();
    return true;
  }

  #arrive() {
    find("h2", this.#form).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Event} event */
  #edited(event) {
    keep();
    const { target } = event;
    if (target instanceof HTMLTextAreaElement) return;
    if (!draft.players.length && this.#name !== Object.keys(this.#steps)[0]) this.#show();
    this.#edits += 1;
    this.#say("");
    this.#steps[this.#name].draw();
    clearTimeout(this.#pause);
    if (event instanceof InputEvent) this.#pause = setTimeout(() => this.#plan(), TYPING_PAUSE_MS);
    else this.#plan();
  }

  /** What is wrong is said only when the organiser tries to go on. */
  async #plan() {
    const [step, edits] = [this.#steps[this.#name], this.#edits];
    if (!step.drawPlan) return;
    const order = step.order();
    const plan = order && (await planOf(order).catch((error) => asApiError(error) && null));
    if (edits === this.#edits) step.drawPlan(plan);
  }

  async #submit() {
    const [step, names] = [this.#steps[this.#name], Object.keys(this.#steps)];
    if (this.#busy || step.isReady?.() === false || !this.#isValid()) return;
    const next = names[names.indexOf(this.#name) + 1];
    this.#busy = true;
    try {
      if (!next) return await this.#finish();
      await planOf(step.order() ?? {});
      history.pushState(null, "", `#${next}`);
      this.#show();
      this.#arrive();
    } catch (error) {
      this.#say(asApiError(error).message);
    }
    this.#busy = false;
  }

  #isValid() {
    this.#form.querySelector("details :invalid")?.closest("details")?.setAttribute("open", "");
    return this.#form.reportValidity();
  }

  /** @param {string} refusal */
  #say(refusal) {
    const line = find(".refusal", this.#form);
    line.textContent = refusal;
    if (refusal) line.scrollIntoView({ block: "center" });
  }
}
