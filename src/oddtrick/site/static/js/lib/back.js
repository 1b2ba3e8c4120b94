/**
 * Back closes the topmost thing that is open, and the page stays.
 *
 * Each open thing has a copy of the page's entry in the tab's history. `settle` alone makes the two
 * counts agree, so it does not matter how a thing was closed, or how a copy came to be left over.
 * Pages never hear of a move between copies.
 */

import {
  copyDepth,
  dropCopies,
  isDroppingCopies,
  moveToCopy,
  noteEntry,
  pushCopy,
  skipCopy,
} from "./history.js";
import { later } from "./page-lifetime.js";

/** A browser does not say when it has given up going back, and links must not wait for ever. */
const GIVEN_UP_MS = 2000;

/** @type {HTMLElement[]} dialogs and popovers, with the topmost last */
let overlays = [];
/** @type {(() => void)[]} what closes each of the other things, which lie under those */
let closers = [];
/** @type {(() => unknown) | undefined} a change of page that waits for the copies to go */
let waiting;
let droppedAt = 0;

/**
 * Let Back close something that is neither a modal dialog nor a popover.
 * @param {() => void} close
 * @returns {() => void} to call when it closes in any other way. A second call does nothing.
 */
export function closeOnBack(close) {
  const own = () => close();
  closers.push(own);
  queueMicrotask(settle);
  return () => {
    closers = closers.filter((other) => other !== own);
    queueMicrotask(settle);
  };
}

/** Whether a change of page would have to wait. */
export const isCovered = () => countOpen() > 0 || copyDepth() > 0;

/**
 * Close everything, and change page once the copies have gone: going back would cancel the change.
 * @param {() => unknown} change
 */
export function onceUncovered(change) {
  const givenUp = isDroppingCopies() && performance.now() - droppedAt > GIVEN_UP_MS;
  waiting = undefined;
  if (!isCovered() || givenUp) return void change();
  waiting = change;
  closeAll();
  settle();
}

/** @param {HTMLElement} element */
const isShown = (element) => element.matches(element.popover ? ":popover-open" : ":modal");

function countOpen() {
  overlays = overlays.filter(isShown);
  return overlays.length + closers.length;
}

/** @param {boolean} mayRefuse as a dialog may on Esc */
function closeTopmost(mayRefuse) {
  const top = overlays.findLast(isShown);
  if (!top) closers.pop()?.();
  else if (top.popover) top.hidePopover();
  else if (!mayRefuse || top.dispatchEvent(new Event("cancel", { cancelable: true }))) {
    /** @type {HTMLDialogElement} */ (top).close();
  }
}

function closeAll() {
  for (let left = countOpen(); left > 0; left--) closeTopmost(false);
}

function settle() {
  if (isDroppingCopies()) return;
  const spare = copyDepth() - countOpen();
  if (spare > 0) {
    droppedAt = performance.now();
    dropCopies(spare);
  } else if (waiting) onceUncovered(waiting);
  else for (let lacking = -spare; lacking > 0; lacking--) pushCopy();
}

/** @param {EventTarget | null} target */
function noteOverlay(target) {
  if (!(target instanceof HTMLElement && target.matches("dialog, [popover]"))) return;
  if (!overlays.includes(target)) overlays.push(target);
  queueMicrotask(settle);
}

/** Call once, before anything else listens: on a window, Chrome goes only by who came first. */
export function takeMovesBetweenCopies() {
  /** The move between copies whose `hashchange` is yet to come, if their addresses differed. */
  let ownMove = "";

  /** @param {PopStateEvent} event */
  function onMoveBetweenCopies(event) {
    const byPlayer = !isDroppingCopies();
    const move = event.isTrusted && moveToCopy();
    if (!move) return;
    event.stopImmediatePropagation();
    if (move.oldURL !== move.newURL) ownMove = `${move.oldURL} ${move.newURL}`;
    if (byPlayer && move.by > 0 && skipCopy()) return;
    if (byPlayer) for (let left = -move.by; left > 0; left--) closeTopmost(true);
    later(0, settle);
  }

  /** @param {HashChangeEvent} event */
  function hideOwnMove(event) {
    if (ownMove !== `${event.oldURL} ${event.newURL}`) return;
    ownMove = "";
    event.stopImmediatePropagation();
  }

  addEventListener("popstate", onMoveBetweenCopies);
  addEventListener("hashchange", hideOwnMove);
}

/**
 * Call before the page's own modules start.
 * @param {AbortSignal} signal
 */
export function watchOpenThings(signal) {
  function arrive() {
    noteEntry();
    closeAll();
    later(0, settle);
  }

  addEventListener("popstate", ({ isTrusted }) => isTrusted && arrive(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && arrive(), { signal });
  addEventListener("toggle", ({ target }) => noteOverlay(target), { capture: true, signal });
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) noteOverlay(target);
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    [overlays, closers, waiting] = [[], [], undefined];
  });
  arrive();
}
