/** Putting another page in this document, and doing for it what a browser does for a new one. */

import { findAll, make } from "./dom.js";
import { later, onResize } from "./page-lifetime.js";

/** @import {Scroll} from "./history.js" */

/** @typedef {{start: (signal: AbortSignal) => unknown}} PageModule */
/**
 * @typedef {object} FetchedPage
 * @property {string} url
 * @property {Document} html
 * @property {HTMLLinkElement[]} sheets loaded, but those that are new are not yet in force
 * @property {PageModule[]} modules
 */
/** @typedef {HTMLInputElement & HTMLDetailsElement} Control */

const SHEETS = "link[rel=stylesheet]";
const NOT_IN_FORCE = "not all";
const FORGETFUL = "[type=file], [autocomplete=off], [autocomplete=off] *";
const CONTROLS = `details, :is(input, select, textarea):not(${FORGETFUL})`;
const TAKING_OVER = ["wheel", "pointerdown", "keydown"];
const [TITLE_SAID_MS, TITLE_GONE_MS] = [200, 3000];

/** A relative address in the head would point elsewhere once the document's has changed. */
export function pinHeadLinks() {
  for (const link of /** @type {HTMLLinkElement[]} */ (findAll("[rel$=icon], [rel=manifest]"))) {
    link.setAttribute("href", link.href);
  }
}

/**
 * @param {Document} html
 * @param {string} url
 * @param {string} selector
 * @param {string} attribute
 */
const addressesIn = (html, url, selector, attribute) =>
  findAll(selector, html).map((tag) => new URL(tag.getAttribute(attribute) ?? "", url).href);

/**
 * @param {Document} html
 * @param {string} url
 * @returns {Promise<PageModule>[]}
 */
export const importModules = (html, url) =>
  addressesIn(html, url, "script[data-page]", "src").map((source) => import(source));

/**
 * A sheet that is moved is loaded again, so only those with which both pages begin are kept.
 * @param {string[]} wanted
 * @param {AbortSignal} signal
 */
function loadSheets(wanted, signal) {
  /** @type {HTMLLinkElement[]} */
  const inForce = findAll(`${SHEETS}:not([media="${NOT_IN_FORCE}"])`);
  let shared = true;
  return wanted.map((href, at) => {
    shared &&= inForce[at]?.sheet?.href === href;
    if (shared) return inForce[at];
    const link = make("link", { rel: "stylesheet", href, media: NOT_IN_FORCE });
    signal.addEventListener("abort", () => link.media && link.remove());
    return new Promise((resolve, reject) => {
      Object.assign(link, { onload: () => resolve(link), onerror: reject });
      document.head.append(link);
    });
  });
}

/**
 * Get all that a page needs, with no change to the one on show. Throws if any of it does not come,
 * or if it is not run by this very shell, as another release's page is not.
 * @param {string} url
 * @param {AbortSignal} signal abort it when done, to clear away what was not used
 * @returns {Promise<FetchedPage>}
 */
export async function fetchPage(url, signal) {
  const response = await fetch(url, { headers: { Accept: "text/html" }, signal });
  const html = new DOMParser().parseFromString(await response.text(), "text/html");
  signal.throwIfAborted();
  const found = response.redirected ? response.url + new URL(url).hash : url;
  const shell = new URL("../shell.js", import.meta.url).href;
  if (!response.ok || !addressesIn(html, found, "script[src]", "src").includes(shell)) {
    throw new Error(`${url} is not a page of this release of the site`);
  }
  for (const href of addressesIn(html, found, "[rel=modulepreload]", "href")) {
    const hint = document.head.appendChild(make("link", { rel: "modulepreload", href }));
    signal.addEventListener("abort", () => hint.remove());
  }
  const [sheets, modules] = await Promise.all([
    Promise.all(loadSheets(addressesIn(html, found, SHEETS, "href"), signal)),
    Promise.all(importModules(html, found)),
  ]);
  return { url: found, html, sheets, modules };
}

/**
 * The document must have the page's address by now, for the sake of its relative links.
 * @param {FetchedPage} page
 */
export function showPage({ html, sheets }) {
  const root = document.documentElement;
  for (const name of root.getAttributeNames()) root.removeAttribute(name);
  for (const { name, value } of html.documentElement.attributes) root.setAttribute(name, value);
  for (const link of /** @type {HTMLLinkElement[]} */ (findAll(SHEETS))) {
    if (sheets.includes(link)) link.removeAttribute("media");
    else link.remove();
  }
  for (const unused of findAll("noscript", html)) unused.remove();
  document.title = html.title;
  document.body.replaceWith(html.body);
  scrollTo(0, 0);
  startReadingAt(document.body);
  findAll("[autofocus]:not(dialog *)")[0]?.focus();
}

/**
 * Make Tab, and a screen reader, go on from here.
 * @param {HTMLElement} element
 */
function startReadingAt(element) {
  const own = element.hasAttribute("tabindex") || element.tabIndex >= 0;
  if (!own) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (!own) element.removeAttribute("tabindex");
}

/** A screen reader says a new document's title by itself, but not a new page's. */
export function announceTitle() {
  const line = document.body.appendChild(make("p", { class: "unseen", "aria-live": "assertive" }));
  later(TITLE_SAID_MS, () => line.append(document.title));
  later(TITLE_GONE_MS, () => line.remove());
}

export function goToFragment() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  target.scrollIntoView();
  startReadingAt(target);
}

/**
 * A page may grow for a while as its answers come, so this keeps trying until the player acts.
 * @param {Scroll} scroll
 * @param {AbortSignal} signal
 */
export function restoreScroll(scroll, signal) {
  scrollTo(scroll);
  const observer = onResize(document.body, () => {
    scrollTo(scroll);
    if (Math.abs(scrollY - scroll.top) < 1) observer.disconnect();
  });
  for (const type of TAKING_OVER) {
    addEventListener(type, () => observer.disconnect(), { signal, once: true, passive: true });
  }
}

/**
 * Call before the page starts. Returns a way to read what its own fields and folds then hold.
 * @param {object[]} [earlier] such a reading, from an earlier stay, to put back
 */
export function trackControls(earlier = []) {
  /** @type {Control[]} */
  const controls = findAll(CONTROLS);
  if (earlier.length === controls.length) {
    for (const [at, control] of controls.entries()) Object.assign(control, earlier[at]);
  }
  return () =>
    controls.map(({ localName, type, open, checked, value }) => {
      if (localName === "details") return { open };
      return type === "checkbox" || type === "radio" ? { checked } : { value };
    });
}
