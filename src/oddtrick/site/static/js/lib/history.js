/**
 * The tab's history. Scripts read `history.state` as it is, but write it only through here, since
 * an entry also says if it is a copy made for `back.js`, and on a static host which page it is of.
 */

import { isPrerendered } from "./addresses.js";
import { later } from "./page-lifetime.js";

/**
 * @typedef {object} Entry
 * @property {number} page the same for the entries of one stay on a page, as its fragments are
 * @property {number} index one more than that of the entry before
 * @property {string} referrer
 * @property {Scroll} [scroll] where it was left, for a document that has been loaded again since
 */
/** @typedef {{left: number, top: number}} Scroll */
/**
 * @typedef {object} Copy
 * @property {number} of the same for an entry and its copies
 * @property {number} depth 0 for the entry itself
 * @property {number} [length] of the tab's history, when this was the last in it
 */
/** @typedef {{state: any, url: string}} Contents */

/** @type {Entry & {url: string}} Back and Forward do not say which entry they have left */
let current = { page: 0, index: 0, referrer: "", url: "" };
/** @type {Map<string, Scroll>} */
const scrolls = new Map();
/** @type {Contents} what the page last wrote or found, which follows it from copy to copy */
let latest = { state: null, url: "" };
/** @type {Contents[] | null} while copies are being dropped, the entries that the page has left */
let leftMeanwhile = null;

export const currentEntry = () => current;

/** @param {Entry} entry */
const keyOf = ({ page, index }) => `${page} ${index}`;

/** `document.referrer`, for this page. */
export const referrer = () => (isPrerendered() ? current.referrer : document.referrer);

/**
 * @param {"pushState" | "replaceState"} method
 * @param {object | null} state
 * @param {Entry} entry
 * @param {string} [url]
 * @param {Copy} [copy]
 */
function write(method, state, { page, index, referrer, scroll }, url, copy) {
  if (method === "replaceState") copy ??= history.state?.copy;
  const entry = isPrerendered() ? { page, index, referrer, scroll } : undefined;
  history[method]({ ...state, entry, copy }, "", url);
  latest = { state: history.state, url: location.href };
  if (!entry) return;
  // Once it has placed a new document, the browser would only scroll the page that is leaving.
  if (document.readyState === "complete") history.scrollRestoration = "manual";
  current = { ...history.state.entry, url: location.href };
}

/**
 * @param {object | null} state
 * @param {string} [url] on this page
 */
export const replaceState = (state, url) => write("replaceState", state, current, url);

/**
 * @param {object | null} state
 * @param {string} url on this page
 */
export function pushState(state, url) {
  if (!leftMeanwhile) return push(state, current, url);
  // Going back would undo a new entry, so `moveToCopy` adds it afterwards.
  leftMeanwhile.push(latest);
  replaceState(state, url);
}

/**
 * @param {object | null} state
 * @param {Pick<Entry, "page" | "referrer">} stay
 * @param {string} [url]
 */
function push(state, { page, referrer }, url) {
  if (isPrerendered()) write("replaceState", history.state, { ...current, scroll: noteScroll() });
  write("pushState", state, { page, referrer, index: current.index + 1 }, url);
}

/**
 * Start the entry of another page. As in a browser, a link to this very address adds none.
 * @param {string} url
 * @param {boolean} replace
 */
export function enterPage(url, replace) {
  const stay = { page: Math.random(), referrer: location.href.split("#")[0] };
  const again = url === location.href;
  if (!replace && !again) return push(null, stay, url);
  write("replaceState", again ? history.state : null, { ...stay, index: current.index }, url);
}

/** Take up the entry that the browser has gone to, or has just made for a document or a fragment. */
export function adoptEntry() {
  const { page, index, referrer, url } = current;
  const fresh = url
    ? { page, referrer, index: index + Number(url !== location.href) }
    : { page: Math.random(), referrer: document.referrer, index: 0 };
  write("replaceState", history.state, history.state?.entry ?? fresh);
}

export function noteScroll() {
  const scroll = { left: scrollX, top: scrollY };
  scrolls.set(keyOf(current), scroll);
  return scroll;
}

/** Where the current entry was last left. */
export const notedScroll = () => scrolls.get(keyOf(current)) ?? current.scroll;

/** Take up an entry that was not reached from one of its copies. */
export function noteEntry() {
  latest = { state: history.state, url: location.href };
  leftMeanwhile = null;
}

/** @returns {number} */
export const copyDepth = () => history.state?.copy?.depth ?? 0;

export function pushCopy() {
  const { of = Math.random(), depth = 0 } = history.state?.copy ?? {};
  const { scrollRestoration } = history;
  write("replaceState", history.state, current, undefined, { ...history.state?.copy, of, depth });
  history.scrollRestoration = "manual"; // coming back here must not move the page
  push(history.state, current);
  history.scrollRestoration = scrollRestoration;
  const copy = { of, depth: depth + 1, length: history.length };
  write("replaceState", history.state, current, undefined, copy);
}

/** @param {number} count They have gone by the next `popstate`. */
export function dropCopies(count) {
  leftMeanwhile = [];
  history.go(-count);
}

export const isDroppingCopies = () => leftMeanwhile !== null;

/** Go on forward, if any entry lies beyond this copy. Returns whether one does. */
export function skipCopy() {
  const isPassed = history.length > history.state.copy.length;
  if (isPassed) history.forward();
  return isPassed;
}

/**
 * If the browser has gone between an entry and its copies, bring the one that it has reached up to
 * date, and return what the move was.
 */
export function moveToCopy() {
  const [from, to] = [latest.state?.copy, history.state?.copy];
  if (!from || from.of !== to?.of || from.depth === to.depth) return null;
  const move = { by: to.depth - from.depth, oldURL: latest.url, newURL: location.href };
  const [reached, ...added] = [...(leftMeanwhile ?? []), latest];
  leftMeanwhile = null;
  write("replaceState", reached.state, { ...current, index: current.index + move.by }, reached.url);
  for (const { state, url } of added) pushState(state, url);
  if (!isPrerendered()) later(0, () => Object.assign(history, { scrollRestoration: "auto" }));
  return move;
}
