/** A box for one figure, which looks saved only once the server has said that it is. */

import { make, write } from "../../dom.js";
import { asRefusal } from "../../server.js";
import { inFigures } from "../words.js";

/**
 * @typedef {number | string | null} Entry a string is no figure, and goes for the server to refuse
 * @typedef {(entry: Entry, seen: number | null) => Promise<unknown>} Store
 */

const RETRY_MS = 2000;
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
function entryIn(typed) {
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
  #store;
  #onChange;

  /**
   * @param {string} id
   * @param {"numeric" | "decimal"} keypad
   * @param {Store} store
   * @param {() => void} onChange
   */
  constructor(id, keypad, store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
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
      this.#become("typed");
    });
    // Going to another window in the middle of "12" must not save "1".
    input.addEventListener("blur", () => {
      if (this.state === "typed" && document.hasFocus()) this.save();
    });
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && this.state !== "saving") this.revert();
    });
  }

  get unsaved() {
    return this.state !== "empty" && this.state !== "saved";
  }

  get entry() {
    return entryIn(this.input.value);
  }

  /** @param {number | null} saved */
  show(saved) {
    this.saved = saved;
    if (!this.unsaved) this.#showSaved();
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
    this.#become("saving");
    try {
      await this.#store(entry, seen);
      if (edit !== this.#edits) return;
      this.#seen = this.saved;
      this.#showSaved();
    } catch (error) {
      const { passing, message } = asRefusal(error);
      this.#seen = seen;
      if (edit !== this.#edits) return;
      this.#become(passing ? "lost" : "refused", passing ? "Trying again…" : message);
      if (!passing) return this.#selectIfFocused();
      setTimeout(() => this.state === "lost" && this.save(), RETRY_MS);
    }
  }

  #showSaved() {
    const text = this.saved === null ? "" : inFigures(this.saved);
    if (this.input.value !== text || this.unsaved) {
      this.input.value = text;
      this.#selectIfFocused();
    }
    this.#become(this.saved === null ? "empty" : "saved");
  }

  /** So that the next digit replaces the figure, and is not added to it. */
  #selectIfFocused() {
    if (document.activeElement === this.input) this.input.select();
  }

  /** @param {keyof typeof NOTES} state */
  #become(state, reason = "") {
    this.state = state;
    write(this.note, NOTES[state]);
    write(this.reason, reason);
    this.input.setAttribute("aria-invalid", String(state === "refused"));
    this.#onChange();
  }
}
