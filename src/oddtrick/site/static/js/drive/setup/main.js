/** The page that sets up a drive. */

import { address } from "../../lib/addresses.js";
import { find, findAll, make } from "../../lib/dom.js";
import { pushState, replaceState } from "../../lib/history.js";
import { goTo, reloadPage } from "../../lib/navigation.js";
import { later } from "../../lib/page-lifetime.js";
import { asApiError } from "../../transport/api.js";
import { pathWithKey } from "../keys.js";
import { Resender } from "../resending.js";
import { Draft } from "./draft.js";
import { fetchPreview } from "./form.js";
import { createPlayersStep } from "./players-step.js";
import { createSeatsStep } from "./seats-step.js";
import { createSettingsStep } from "./settings-step.js";

/** @import {DrivePlan} from "../../transport/types.js" */

/**
 * @typedef {object} Step
 * @property {() => object | null} request as much of the drive as has been chosen by this step
 * @property {() => void} draw
 * @property {(plan: DrivePlan | null) => void} [drawPreview] null if it was refused
 * @property {() => boolean} [isReady]
 */

const TYPING_PAUSE_MS = 300;

/** Going from step to step. The address names the step, so Back and a reload both work. */
class Steps {
  #draft;
  #steps;
  #finish;
  #name = "";
  #edits = 0;
  #pause = 0;
  #busy = false;

  /**
   * @param {Draft} draft
   * @param {Record<string, Step>} steps in order
   * @param {() => Promise<void>} finish may throw an `ApiError`
   * @param {AbortSignal} signal
   */
  constructor(draft, steps, finish, signal) {
    this.#draft = draft;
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
    addEventListener("hashchange", () => this.#show() && this.#focusHeading(), { signal });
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
    this.#name = isStep && this.#draft.players.length ? asked : names[0];
    if (isStep && asked !== this.#name) replaceState(null, `#${this.#name}`);
    for (const form of findAll(".step")) form.hidden = form !== this.#form;
    for (const item of findAll("#steps li")) {
      item.ariaCurrent = item.dataset.step === this.#name ? "step" : null;
    }
    this.#draft.announce("", false);
    this.#say("");
    this.#edits += 1;
    this.#steps[this.#name].draw();
    this.#preview();
    return true;
  }

  #focusHeading() {
    find("h2", this.#form).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Event} event */
  #edited(event) {
    this.#draft.store();
    const { target } = event;
    if (target instanceof HTMLTextAreaElement) return;
    if (!this.#draft.players.length && this.#name !== Object.keys(this.#steps)[0]) this.#show();
    this.#edits += 1;
    this.#say("");
    this.#steps[this.#name].draw();
    clearTimeout(this.#pause);
    if (event instanceof InputEvent) this.#pause = later(TYPING_PAUSE_MS, () => this.#preview());
    else this.#preview();
  }

  /** What is wrong is said only when the organiser tries to go on. */
  async #preview() {
    const [step, edits] = [this.#steps[this.#name], this.#edits];
    if (!step.drawPreview) return;
    const request = step.request();
    const plan =
      request && (await fetchPreview(request).catch((error) => asApiError(error) && null));
    if (edits === this.#edits) step.drawPreview(plan);
  }

  async #submit() {
    const [step, names] = [this.#steps[this.#name], Object.keys(this.#steps)];
    if (this.#busy || step.isReady?.() === false || !this.#isValid()) return;
    const next = names[names.indexOf(this.#name) + 1];
    this.#busy = true;
    try {
      if (!next) return await this.#finish();
      await fetchPreview(step.request() ?? {});
      pushState(null, `#${next}`);
      this.#show();
      this.#focusHeading();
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

/** @param {AbortSignal} signal */
export async function start(signal) {
  // Back can bring the page out of memory, with a drive that has since been started.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadPage(), { signal });
  const [draft, resender, note] = [new Draft(signal), new Resender(), find("#copied")];
  const { copiedId } = draft;
  try {
    if (!draft.restore() && copiedId) await draft.copy(copiedId);
  } catch (error) {
    const afresh = make("a", { href: address("/drives/new") }, "Set up a new drive instead");
    note.append(`That drive could not be copied. ${asApiError(error).message} `, afresh);
    return;
  }
  if (copiedId) note.append("This is a copy. The earlier drive and its scores stay as they are.");

  async function createDrive() {
    const drive = await resender.post("drives", draft.request());
    draft.forget();
    goTo(pathWithKey(drive), { replace: true });
  }

  const steps = {
    players: createPlayersStep(draft, signal),
    evening: createSettingsStep(draft),
    seats: createSeatsStep(draft),
  };
  new Steps(draft, steps, createDrive, signal);
}
