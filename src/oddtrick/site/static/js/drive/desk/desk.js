/** The drive as every part of the organiser's page sees it, and the one way to change it. */

import { find, findAll } from "../../lib/dom.js";
import { reloadPage } from "../../lib/navigation.js";
import { asApiError } from "../../transport/api.js";
import { replaceOwnKey } from "../keys.js";
import { DrivePoller, driveId } from "../polling.js";
import { NO_ANSWER, Resender } from "../resending.js";
import { clearMessages, refuse, restoreFocus, whenPressed } from "./controls.js";

/** @import {OrganiserRoom} from "../../transport/types.js" */
/** @import {Lasting} from "../resending.js" */

/**
 * @typedef {(view: OrganiserRoom) => void} Draw
 *
 * @typedef {object} Opening what happens each time that a panel is opened
 * @property {Draw} [prepare] before it is drawn
 * @property {() => void} [begin] puts the cursor where the next figure goes
 */

const CHANGED_SINCE = "No answer came, but the drive has changed. Look before you press again.";

export class DeskPage {
  resender = new Resender();
  /** @type {{draw: Draw, panel?: string}[]} */
  #listeners = [];
  /** @type {Record<string, Opening>} */
  #openings = {};
  #panel = "";
  /** @type {Promise<unknown>} */
  #latestSent = Promise.resolve();
  /** @type {WeakSet<Element>} */
  #busy = new WeakSet();
  /** @type {unknown} the version that the last press named, if it named one */
  #versionSent;
  #replacingKey = false;

  /**
   * @param {string} token
   * @param {AbortSignal} signal
   */
  constructor(token, signal) {
    this.signal = signal;
    // The key has been replaced. On loading, the page finds the new one, or says how to.
    const onRefused = () => this.#replacingKey || reloadPage();
    /** @type {DrivePoller<OrganiserRoom>} */
    this.poller = new DrivePoller("", (view) => this.#draw(view), signal, { token, onRefused });
    whenPressed("[data-opens]", (pressed) => this.open(pressed.dataset.opens ?? ""));
  }

  /** Nothing can be pressed until there is one. */
  get view() {
    return /** @type {OrganiserRoom} */ (this.poller.view);
  }

  get key() {
    return { id: driveId(), token: this.poller.token ?? "" };
  }

  /** @param {Draw} draw */
  onView(draw) {
    this.#listeners.push({ draw });
  }

  /**
   * A panel is drawn only while it is on show: 400 names need not follow every score.
   * @param {string} panel
   * @param {Draw} draw
   */
  onPanel(panel, draw) {
    this.#listeners.push({ draw, panel });
  }

  /**
   * @param {string} panel
   * @param {Opening} opening
   */
  onOpen(panel, opening) {
    this.#openings[panel] = opening;
  }

  /** @param {string} name of the one panel to show */
  open(name) {
    clearMessages();
    this.#panel = name;
    for (const panel of findAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
    for (const tab of findAll("#panels button")) {
      tab.setAttribute("aria-current", String(tab.dataset.opens === name));
    }
    this.#openings[name]?.prepare?.(this.view);
    for (const { draw, panel } of this.#listeners) if (panel === name) draw(this.view);
    const panel = find(`[data-panel=${name}]`);
    find("h2", panel).focus({ preventScroll: true });
    if (panel.getBoundingClientRect().top < 0) find("#panels").scrollIntoView();
    // On a phone, this would bring up the keypad over a page not yet seen.
    if (!matchMedia("(pointer: coarse)").matches) this.#openings[name]?.begin?.();
  }

  /** @param {string} path */
  read(path) {
    return this.poller.read(path);
  }

  /**
   * Changes go one at a time, so that "Next hand" cannot overtake the last score.
   * Throws an `ApiError`.
   * @param {{path: string, body: object, method?: string}} request
   */
  send({ path, body, method }) {
    return this.afterChanges(() => this.poller.send(path, body, method));
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  afterChanges(request) {
    const answer = this.#latestSent.then(request);
    this.#latestSent = answer.catch(() => {});
    return answer;
  }

  /**
   * Send what a press asks for. Gives the new view, or null if nothing was done.
   * @param {Element} pressed
   * @param {Record<string, unknown>} body
   * @param {{path?: string, method?: string, lasting?: Lasting}} [how]
   */
  async change(pressed, body, { path = "/changes", method, lasting } = {}) {
    const send = (/** @type {object} */ whole) => this.send({ path, body: whole, method });
    const view = await this.attempt(pressed, () => this.resender.send(path, body, send, lasting));
    this.#versionSent = body.version;
    this.#warnIfOvertaken();
    return view;
  }

  /**
   * One at a time for each button, with any refusal beside it.
   * @template T
   * @param {Element} pressed
   * @param {() => Promise<T>} request
   */
  async attempt(pressed, request) {
    if (this.#busy.has(pressed)) return null;
    this.#busy.add(pressed);
    clearMessages();
    try {
      return await request();
    } catch (error) {
      const { status, message } = asApiError(error);
      refuse(pressed, status ? message : NO_ANSWER);
      return null;
    } finally {
      this.#busy.delete(pressed);
      restoreFocus();
    }
  }

  /**
   * Throws an `ApiError`.
   * @param {"organiser" | number} key
   */
  async replaceKey(key) {
    const { id, token } = this.key;
    this.#replacingKey = true;
    try {
      if (key === "organiser") this.poller.token = await replaceOwnKey(this.key, this.resender);
      else await this.resender.post(`drives/${id}/keys`, { key }, { token });
    } finally {
      this.#replacingKey = false;
    }
    return true;
  }

  /** @param {OrganiserRoom} view */
  #draw(view) {
    const shown = this.#panel;
    for (const { draw, panel = shown } of this.#listeners) if (panel === shown) draw(view);
    this.#warnIfOvertaken();
  }

  /** Undo is safe to repeat only while it names the same change. */
  #warnIfOvertaken() {
    if ((this.#versionSent ?? this.view.version) === this.view.version) return;
    for (const line of findAll("#said, [data-refusal]")) {
      if (line.textContent === NO_ANSWER) line.textContent = CHANGED_SINCE;
    }
  }
}
