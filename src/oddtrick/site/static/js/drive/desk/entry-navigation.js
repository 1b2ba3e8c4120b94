/** Going from box to box by keyboard: on to the next empty one, or to any by way of a finder. */

/** @import {EntryBox} from "./entry-box.js" */

/**
 * @typedef {object} EntryList
 * @property {HTMLElement} list holds the boxes
 * @property {() => EntryBox[]} boxes
 * @property {AbortSignal} signal
 * @property {HTMLInputElement} finder
 * @property {string} finderKey pressed in its panel, it goes to the finder
 * @property {(sought: string) => EntryBox | undefined} locate says so, if there is none
 * @property {(box: EntryBox) => boolean} [looksRight] if not, the focus waits for the refusal
 * @property {() => void} [atEnd] with none, Enter saves and stays
 */

export class EntryNavigation {
  /** @type {EntryBox | undefined} Whoever came by the finder has the next slip in hand. */
  #found;
  #entries;

  /** @param {EntryList} entries */
  constructor(entries) {
    this.#entries = entries;
    entries.list.addEventListener("keydown", (event) => this.#inBox(event));
    entries.list.closest("section")?.addEventListener("keydown", (event) => this.#toFinder(event));
    entries.finder.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat) return;
      event.preventDefault();
      this.#seek();
    });
    /** @param {Event} event */
    const warn = (event) => entries.boxes().some((box) => box.unsaved) && event.preventDefault();
    addEventListener("beforeunload", warn, { signal: entries.signal });
  }

  /** To where the organiser works from: the finder, if they last used it, or the first gap. */
  begin() {
    if (this.#found && this.#entries.finder.offsetParent) this.#entries.finder.focus();
    else this.#gapAfter(-1)?.input.focus();
  }

  /** Save all that is typed. Gives the boxes that still are not saved. */
  async saveAll() {
    await Promise.all(this.#entries.boxes().map((box) => box.save()));
    return this.#entries.boxes().filter((box) => box.unsaved);
  }

  #seek() {
    const { finder, locate, atEnd } = this.#entries;
    const sought = finder.value.trim();
    const box = sought ? locate(sought) : this.#gapAfter(-1);
    if (!box) return sought ? finder.select() : atEnd?.();
    this.#found = sought ? box : undefined;
    finder.value = "";
    box.input.focus();
    if (sought && atEnd) box.expectSlip();
  }

  /** @param {KeyboardEvent} event */
  #toFinder(event) {
    const { finder, finderKey } = this.#entries;
    if (event.target === finder || event.ctrlKey || event.metaKey || event.altKey) return;
    if (![finderKey, "+"].includes(event.key.toUpperCase())) return;
    event.preventDefault();
    finder.focus();
  }

  /** @param {KeyboardEvent} event */
  #inBox(event) {
    const boxes = this.#entries.boxes();
    const at = boxes.findIndex((box) => box.input === event.target);
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) boxes[at + step]?.input.focus();
    else if (event.key !== "Enter") return;
    else if (!event.repeat) this.#enter(boxes[at], at);
    event.preventDefault();
  }

  /**
   * The focus does not wait for the server, or a quick typist's next figure would land here.
   * @param {EntryBox} box
   * @param {number} at
   */
  #enter(box, at) {
    const { finder, looksRight, atEnd } = this.#entries;
    const rubbedOut = box.unsaved && box.entry === null;
    box.save();
    if (!atEnd || rubbedOut || typeof box.entry === "string" || looksRight?.(box) === false) {
      return box.input.select();
    }
    if (box !== this.#found) this.#found = undefined;
    const gap = this.#gapAfter(at);
    if (gap) (this.#found ? finder : gap.input).focus();
    else atEnd();
  }

  /** @param {number} at */
  #gapAfter(at) {
    const boxes = this.#entries.boxes();
    return [...boxes.slice(at + 1), ...boxes.slice(0, at + 1)].find(
      ({ state }) => state === "empty" || state === "refused",
    );
  }
}
