/**
 * The tab's history. Scripts read `history.state` as it is, but write it only through here, since
 * on a static host each entry also says which page it belongs to.
 */

import { isPrerendered } from "./addresses.js";

/**
 * @typedef {object} Entry
 * @property {number} page the same for the entries of one stay on a page, as its fragments are
 * @property {number} index one more than that of the entry before
 * @property {string} referrer
 * @property {Scroll} [scroll] where it was left, for a document that has been loaded again since
 */
/** @typedef {{left: number, top: number}} Scroll */

/** @type {Entry & {url: string}} Back and Forward do not say which entry they have left */
let current = { page: 0, index: 0, referrer: "", url: "" };
/** @type {Map<string, Scroll>} */
const scrolls = new Map();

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
 */
function write(method, state, { page, index, referrer, scroll }, url) {
  if (!isPrerendered()) return history[method](state, "", url);
  history[method]({ ...state, entry: { page, index, referrer, scroll } }, "", url);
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
export const pushState = (state, url) => push(state, current, url);

/**
 * @param {object | null} state
 * @param {Pick<Entry, "page" | "referrer">} stay
 * @param {string} url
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
