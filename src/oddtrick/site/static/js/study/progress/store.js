/**
 * Where progress lives. For the visit, each tab holds it and passes it to the others, which is why
 * every page loads this. By the player's choice it is kept for good. It goes nowhere else.
 */

import { load, save, watch } from "../../lib/storage.js";
import { mergeProgress } from "./merge.js";
import { soundProgress, soundVisit } from "./shapes.js";

/** @import {Progress, Visit} from "./types.js" */

const tabs = new BroadcastChannel("oddtrick.visit");

/** Read it freely, but alter it only through `change`. */
export let progress = soundProgress(null);
export let kept = false;
/** Whether the browser refused to store it, for good or for the visit. */
export let storageFailed = false;
/** Whether keeping it has been offered in this visit. */
export let offered = false;
let changedAt = 0;
let erasedAt = 0;

/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Visit} */
const visit = () => ({ progress, changedAt, erasedAt, offered });

function tell() {
  for (const listener of listeners) listener();
}

/**
 * Tabs that were out of touch may each have something to add. Both build on the later one, so that
 * they come to share a source, and a deal that both see is counted once.
 * @param {Visit} theirs
 */
function join(theirs) {
  const [earlier, later] = [visit(), theirs].sort(
    (a, b) => a.changedAt - b.changedAt || a.progress.source.localeCompare(b.progress.source),
  );
  erasedAt = Math.max(erasedAt, theirs.erasedAt);
  offered ||= theirs.offered;
  ({ progress, changedAt } = later);
  if (earlier.changedAt > erasedAt) mergeProgress(progress, earlier.progress);
}

function store() {
  storageFailed = kept && !save("progress", progress);
  if (storageFailed) kept = false;
  if (!save("visit", kept ? null : visit(), "sessionStorage") && !kept) storageFailed = true;
}

/** Take up what is stored, which another page may have changed. */
function refresh() {
  const [forGood, forNow] = [load("progress"), load("visit", "sessionStorage")];
  if (forGood || kept) progress = soundProgress(forGood);
  kept = forGood !== null;
  if (!forNow) return;
  if (!kept) return join(soundVisit(forNow));
  mergeProgress(progress, soundVisit(forNow).progress);
  store();
}

/** Later than the last change, even if the clock has been put back. */
const nextTime = () => Math.max(Date.now(), changedAt + 1);

function publish() {
  progress = soundProgress(progress);
  changedAt = nextTime();
  store();
  if (!kept) tabs.postMessage(visit());
  tell();
}

/** @param {(progress: Progress) => void} edit */
export function change(edit) {
  refresh();
  edit(progress);
  publish();
}

/**
 * Returns what was erased.
 * @param {boolean} keeping whether what follows is to be kept for good
 */
export function erase(keeping) {
  const erased = progress;
  [progress, kept] = [soundProgress(null), keeping];
  erasedAt = changedAt = nextTime();
  if (!kept) save("progress", null);
  publish();
  return erased;
}

export function keepForGood() {
  refresh();
  kept = true;
  publish();
}

export function noteOffered() {
  offered = true;
  publish();
}

/**
 * Call `listener` now, and after every change.
 * @param {() => void} listener
 */
export function onProgress(listener) {
  listeners.push(listener);
  listener();
}

function catchUp() {
  refresh();
  if (!kept) tabs.postMessage({ ...visit(), asking: true });
  tell();
}

tabs.addEventListener("message", ({ data }) => {
  if (kept) return;
  join(soundVisit(data));
  store();
  if (data.asking) tabs.postMessage(visit());
  tell();
});
watch("progress", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
catchUp();
