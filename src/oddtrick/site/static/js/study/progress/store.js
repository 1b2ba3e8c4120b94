/**
 * Where progress lives. For the visit, each tab holds it and passes it to the others, which is why
 * every page starts this. By the player's choice it is kept for good. It goes nowhere else.
 */

import { load, save, watch } from "../../lib/storage.js";
import { mergeProgress } from "./merge.js";
import { validProgress, validVisit } from "./schema.js";

/** @import {Counts, Progress, Visit} from "./schema.js" */

class ProgressStore {
  /** Read it freely, but alter it only through `change`. */
  progress = validProgress(null);
  kept = false;
  /** Whether the browser refused to store it, for good or for the visit. */
  storageFailed = false;
  /** Whether keeping it has been offered in this visit. */
  offered = false;
  /** @type {Counts} by table, the last version not to count. Unlike progress, it outlasts Reset. */
  seenVersions = {};
  #changedAt = 0;
  #erasedAt = 0;
  /** @type {{progress: Progress, kept: boolean}[]} */
  #erased = [];
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {BroadcastChannel | null} */
  #tabs = null;

  /** @param {AbortSignal} signal */
  connect(signal) {
    this.#tabs = new BroadcastChannel("oddtrick.visit");
    this.#tabs.addEventListener("message", ({ data }) => {
      if (this.kept) return;
      this.#join(validVisit(data));
      this.#save();
      if (data.asking) this.#tabs?.postMessage(this.#visit);
      this.#notify();
    });
    signal.addEventListener("abort", () => {
      this.#tabs?.close();
      this.#tabs = null;
    });
    watch("progress", () => this.#catchUp(), signal);
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp(), { signal });
    this.#catchUp();
  }

  /**
   * Call `listener` now, and after every change, here or in another tab.
   * @param {() => void} listener
   */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {(progress: Progress) => void} edit */
  change(edit) {
    this.#reload();
    edit(this.progress);
    this.#publish();
  }

  /**
   * @param {boolean} keeping whether what follows is to be kept for good
   * @param {boolean} again whether Undo is still to bring back what was erased before
   */
  erase(keeping, again) {
    this.#erased = [...(again ? this.#erased : []), { progress: this.progress, kept: this.kept }];
    [this.progress, this.kept] = [validProgress(null), keeping];
    this.#erasedAt = this.#changedAt = this.#nextTime;
    if (!keeping) save("progress", null);
    this.#publish();
  }

  undoErase() {
    for (const { progress, kept } of this.#erased.splice(0)) {
      this.change((mine) => mergeProgress(mine, progress));
      if (kept) this.keepForGood();
    }
  }

  keepForGood() {
    this.#reload();
    this.kept = true;
    this.#publish();
  }

  noteOffered() {
    this.offered = true;
    this.#publish();
  }

  /** @returns {Visit} */
  get #visit() {
    const { progress, offered } = this;
    return { progress, changedAt: this.#changedAt, erasedAt: this.#erasedAt, offered };
  }

  /** Later than the last change, even if the clock has been put back. */
  get #nextTime() {
    return Math.max(Date.now(), this.#changedAt + 1);
  }

  /**
   * Tabs that were out of touch may each have something to add. Both build on the later one, so that
   * they come to share a source, and a deal that both see is counted once.
   * @param {Visit} theirs
   */
  #join(theirs) {
    const [earlier, later] = [this.#visit, theirs].sort(
      (a, b) => a.changedAt - b.changedAt || a.progress.source.localeCompare(b.progress.source),
    );
    this.#erasedAt = Math.max(this.#erasedAt, theirs.erasedAt);
    this.offered ||= theirs.offered;
    [this.progress, this.#changedAt] = [later.progress, later.changedAt];
    if (earlier.changedAt > this.#erasedAt) mergeProgress(this.progress, earlier.progress);
  }

  #save() {
    this.storageFailed = this.kept && !save("progress", this.progress);
    if (this.storageFailed) this.kept = false;
    const saved = save("visit", this.kept ? null : this.#visit, "sessionStorage");
    if (!saved && !this.kept) this.storageFailed = true;
  }

  /** Take up what is stored, which another page may have changed. */
  #reload() {
    const [forGood, forNow] = [load("progress"), load("visit", "sessionStorage")];
    if (forGood || this.kept) this.progress = validProgress(forGood);
    this.kept = forGood !== null;
    if (!forNow) return;
    if (!this.kept) return this.#join(validVisit(forNow));
    mergeProgress(this.progress, validVisit(forNow).progress);
    this.#save();
  }

  #publish() {
    this.progress = validProgress(this.progress);
    this.#changedAt = this.#nextTime;
    this.#save();
    if (!this.kept) this.#tabs?.postMessage(this.#visit);
    this.#notify();
  }

  #catchUp() {
    this.#reload();
    if (!this.kept) this.#tabs?.postMessage({ ...this.#visit, asking: true });
    this.#notify();
  }

  #notify() {
    for (const [table, version] of Object.entries(this.progress.counted)) {
      this.seenVersions[table] = Math.max(version, this.seenVersions[table] ?? 0);
    }
    for (const listener of this.#listeners) listener();
  }
}

/** @type {ProgressStore | undefined} */
let current;

/** This page's store. Its listeners go with it when the page ends. */
export function progressStore() {
  current ??= new ProgressStore();
  return current;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  signal.addEventListener("abort", () => {
    current = undefined;
  });
  progressStore().connect(signal);
}
