/** A box for one figure, which looks saved only once the server has said that it is. */

import { make, write } from "../../lib/dom.js";
import { later, sleep } from "../../lib/page-lifetime.js";
import { load, save } from "../../lib/storage.js";
import { asApiError } from "../../transport/api.js";
import { driveId } from "../polling.js";
import { withRequestId } from "../resending.js";
import { clearMessages, say } from "./controls.js";

/** @import {DeskPage} from "./desk.js" */

/**
 * @typedef {number | string | null} Entry a string is no figure, and goes for the server to refuse
 *
 * @typedef {object} Owner
 * @property {string} key names the figure, among all of the drive's
 * @property {(entry: Entry, seen: number | null) => EntryRequest | null} requestFor
 * @property {() => void} onChange
 * @property {() => unknown} [afterSave]
 */

const NOTES = {
  empty: "Missing",
  saved: "✓ Saved",
  typed: "Press Enter",
  saving: "Saving…",
  lost: "Not saved",
  refused: "Not saved",
};

/**
 * 6½ may be typed as 6.5, 6,5, 6½ or 6 1/2.
 * @param {string} typed
 * @returns {Entry}
 */
function parseEntry(typed) {
  const text = typed.trim().replace(/\s*½$|\s+1\/2$|,5$/, ".5");
  return /^(\d{1,6}|\d{0,6}\.\d+)$/.test(text) ? Number(text) : typed.trim() || null;
}

export class EntryBox {
  /** @type {number | null} */
  saved = null;
  /** @type {keyof typeof NOTES} */
  state = "empty";
  note = make("span", { class: "note" });
  reason = make("p", { class: "refusal", role: "alert" });
  /** @type {number | null} What was saved when the organiser came to the box. */
  #seen = null;
  /** Counts what was typed and sent, so that a late answer does not wipe newer typing. */
  #edits = 0;
  /** @type {Promise<void>} */
  #saving = Promise.resolve();
  #savedText = "";
  /** @type {EntryRequest | null} Until it is answered. Each try sends the very same one. */
  #request = null;
  /** @type {string | undefined} From before a reload, until it is shown. */
  #draft;
  #page;
  #owner;

  /**
   * @param {DeskPage} page
   * @param {string} id
   * @param {"numeric" | "decimal"} keypad
   * @param {Owner} owner
   */
  constructor(page, id, keypad, owner) {
    this.#page = page;
    this.#owner = owner;
    this.#draft = load(this.#draftEntry, "sessionStorage")?.text;
    this.note.id = `${id}-note`;
    this.reason.id = `${id}-reason`;
    const input = make("input", { id, inputmode: keypad, enterkeyhint: "enter" });
    this.input = input;
    input.autocomplete = "off";
    input.setAttribute("aria-describedby", `${this.note.id} ${this.reason.id}`);
    input.addEventListener("focus", () => {
      if (!this.unsaved) this.#seen = this.saved;
      input.select();
    });
    input.addEventListener("click", () => this.unsaved || input.select());
    input.addEventListener("input", () => {
      this.#edits += 1;
      save(this.#draftEntry, { text: input.value }, "sessionStorage");
      this.#setState("typed");
    });
    // Going to another window or page in the middle of "12" must not save "1".
    input.addEventListener("blur", () => {
      if (this.state === "typed" && document.hasFocus() && !page.signal.aborted) this.save();
    });
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.state !== "saving") this.revert();
    });
  }

  get unsaved() {
    return this.state !== "empty" && this.state !== "saved";
  }

  /** What is typed outlasts a reload, but is not sent before Enter: it may be half a figure. */
  get #draftEntry() {
    return `drive-typed.${driveId()}.${this.#owner.key}`;
  }

  get entry() {
    return parseEntry(this.input.value);
  }

  /**
   * @param {number | null} saved
   * @param {string | null} text
   */
  show(saved, text) {
    this.saved = saved;
    this.#savedText = text ?? "";
    if (this.#draft !== undefined) {
      [this.input.value, this.#draft, this.#seen] = [this.#draft, undefined, saved];
      this.#setState("typed");
    } else if (!this.unsaved) this.#showSaved();
  }

  /** Forget what was typed. */
  revert() {
    this.#edits += 1;
    this.#showSaved();
  }

  /** The figure to come is from a slip: if it differs from the saved one, both are kept. */
  expectSlip() {
    this.#seen = null;
  }

  /** Resolves when the server has answered, or has failed to. */
  save() {
    if (this.unsaved && this.state !== "saving") this.#saving = this.#send();
    return this.#saving;
  }

  async #send() {
    const [entry, seen, edit] = [this.entry, this.#seen, ++this.#edits];
    if (typeof entry !== "string") this.#seen = entry;
    const request = this.#request ?? this.#newRequest(entry, seen);
    this.#setState("saving");
    try {
      if (request) await this.#page.send(request);
      await this.#owner.afterSave?.();
      if (edit !== this.#edits) return;
      this.#seen = this.saved;
      this.#showSaved();
    } catch (error) {
      const { retryable, message } = asApiError(error);
      this.#seen = seen;
      if (edit !== this.#edits) return;
      this.#setState(retryable ? "lost" : "refused", retryable ? "Trying again…" : message);
      if (!retryable) return this.#selectIfFocused();
      later(RETRY_MS, () => this.state === "lost" && this.save());
    }
  }

  /**
   * @param {Entry} entry
   * @param {number | null} seen
   */
  #newRequest(entry, seen) {
    clearMessages();
    this.#page.resender.forgetLatest();
    const request = this.#owner.requestFor(entry, seen);
    this.#request = request && { ...request, body: withRequestId(request.body) };
    storeUnsent(this.#owner.key, this.#request);
    return this.#request;
  }

  #showSaved() {
    if (this.input.value !== this.#savedText || this.unsaved) {
      this.input.value = this.#savedText;
      this.#selectIfFocused();
    }
    this.#setState(this.saved === null ? "empty" : "saved");
  }

  /** So that the next digit replaces the figure, and is not added to it. */
  #selectIfFocused() {
    if (document.activeElement === this.input) this.input.select();
  }

  /** @param {keyof typeof NOTES} state */
  #setState(state, reason = "") {
    if (this.state === "typed" && state !== "typed") save(this.#draftEntry, null, "sessionStorage");
    this.state = state;
    if (this.#request && state !== "saving" && state !== "lost") {
      this.#request = null;
      storeUnsent(this.#owner.key, null);
    }
    write(this.note, NOTES[state]);
    write(this.reason, reason);
    this.input.setAttribute("aria-invalid", String(state === "refused"));
    this.#owner.onChange();
  }
}

/**
 * @typedef {object} EntryRequest
 * @property {string} path
 * @property {object} body
 * @property {string} [method]
 * @property {string} words such as "9 for table 3 in hand 5"
 */

const RETRY_MS = 2000;

/** Figures on their way to the server are stored, so that a reload loses none. */
const outboxEntry = () => `drive-unsent.${driveId()}`;

/** @returns {Record<string, EntryRequest>} by box */
const unsent = () => load(outboxEntry())?.requests ?? {};

/**
 * @param {string} box
 * @param {EntryRequest | null} request null once it has been answered, or typed over
 */
function storeUnsent(box, request) {
  const { [box]: _, ...others } = unsent();
  const requests = request ? { ...others, [box]: request } : others;
  save(outboxEntry(), Object.keys(requests).length ? { requests } : null);
}

/**
 * Send what an earlier page left, and say what became of it.
 * @param {DeskPage} page
 */
export async function sendUnsent(page) {
  const outcomes = [];
  for (const box of Object.keys(unsent())) {
    for (let request = unsent()[box]; request; request = unsent()[box]) {
      const error = await page.send(request).then(() => null, asApiError);
      if (error?.retryable) {
        await sleep(RETRY_MS);
        continue;
      }
      if (JSON.stringify(unsent()[box]) === JSON.stringify(request)) storeUnsent(box, null);
      const outcome = error ? `was not saved. ${error.message}` : "has reached Oddtrick.";
      outcomes.push(`The ${request.words}, typed earlier, ${outcome}`);
      say(outcomes.join(" "));
      break;
    }
  }
}
