/**
 * Changing page. On a server the browser does it. On a static host a new document would end the
 * workers that run Python, so there the pages take turns in one.
 */

import { address, isPrerendered } from "./addresses.js";
import { isCovered, onceUncovered } from "./back.js";
import { adoptEntry, currentEntry, enterPage, notedScroll, noteScroll } from "./history.js";
import { beginPage, endPage, pageHasEnded, unlessLeft } from "./page-lifetime.js";
import {
  announceTitle,
  fetchPage,
  goToFragment,
  importModules,
  pinHeadLinks,
  restoreScroll,
  showPage,
  trackControls,
} from "./page-swap.js";

/** @import {PageModule} from "./page-swap.js" */

/** @typedef {"push" | "replace" | "traverse" | "reload"} How the last two keep the entry */

const UNSAVED = "Leave this page? What you typed may not be saved.";

/** @type {(modules: PageModule[], signal: AbortSignal) => void} */
let startPage;
/** @type {AbortSignal} */
let pageSignal;
/** The change of page that is under way. A later one takes its place. */
let pending = new AbortController();
/** @type {{isDue: (url: string) => Promise<boolean>, before: () => unknown} | undefined} */
let afresh;
/** @type {Map<number, object[]>} what each page's fields and folds held when it was left */
const controlsLeft = new Map();

/**
 * Every change of page by a script comes here.
 * @param {string} path from the site's root
 */
export function goTo(path, { replace = false } = {}) {
  changePage(new URL(address(path), location.href).href, replace ? "replace" : "push");
}

/** Go to the entry before this page's, whatever is open on it. */
export const goBack = () => onceUncovered(() => history.back());

/** Start this page again, at its address as it stands. */
export function reloadPage({ fromTop = false } = {}) {
  onceUncovered(() => {
    if (isPrerendered()) return void swapTo(location.href, fromTop ? "replace" : "reload");
    if (fromTop) history.scrollRestoration = "manual";
    location.reload();
  });
}

/**
 * Let a change of page load a new document, as a new version of the site needs.
 * @param {(url: string) => Promise<boolean>} isDue asked at each, with the old page still on show
 * @param {() => unknown} before awaited once the old page has stopped
 */
export function loadAfreshWhen(isDue, before) {
  afresh = { isDue, before };
}

/**
 * Start the document's first page, and on a static host all that follow it.
 * @param {typeof startPage} start
 */
export async function runPages(start) {
  startPage = start;
  const unscrolled = isPrerendered() && history.scrollRestoration === "manual";
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  if (isPrerendered()) takeOverNavigation();
  const imports = await unlessLeft(Promise.allSettled(importModules(document, location.href)));
  // `load-fault.js` tells of any that did not arrive.
  begin(imports.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])));
  if (unscrolled) returnToScroll();
}

/**
 * @param {PageModule[]} modules
 * @param {object[]} [controls]
 */
function begin(modules, controls) {
  const [{ page }, readControls] = [currentEntry(), trackControls(controls)];
  pageSignal = beginPage();
  pageSignal.addEventListener("abort", () => controlsLeft.set(page, readControls()));
  startPage(modules, pageSignal);
}

/** @param {string} url */
const isFragment = (url) => url.includes("#") && url.split("#")[0] === location.href.split("#")[0];

/**
 * @param {string} url
 * @param {How} how
 */
function changePage(url, how) {
  onceUncovered(() => (isPrerendered() && !isFragment(url) ? swapTo : loadDocument)(url, how));
}

/**
 * @param {string} url
 * @param {How} how
 */
function loadDocument(url, how) {
  if (how === "push") location.assign(url);
  else if (how === "replace" && url !== location.href) location.replace(url);
  else location.reload();
}

/** Stop the page, unless it has something unsaved and the player would rather stay. */
function leave() {
  if (pageHasEnded()) return true;
  const unsaved = !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  if (unsaved && !confirm(UNSAVED)) return false;
  noteScroll();
  endPage();
  document.body.inert = true;
  return true;
}

/**
 * @param {string} url
 * @param {How} how
 */
async function swapTo(url, how) {
  pending.abort();
  const mine = new AbortController();
  const { dataset } = document.documentElement;
  pending = mine;
  dataset.leaving = "";
  mine.signal.addEventListener("abort", () => delete dataset.leaving);
  if ((await afresh?.isDue(url)) && !mine.signal.aborted) {
    mine.abort();
    return loadAfresh(url, how);
  }
  const page = await fetchPage(url, mine.signal).catch(() => null);
  if (mine.signal.aborted) return;
  // The browser says best what is wrong, and only a new document asks again for a lost module.
  if (!page) loadDocument(url, how);
  else if (leave()) {
    const isNew = how === "push" || how === "replace";
    if (isNew) enterPage(page.url, how === "replace");
    showPage(page);
    begin(page.modules, how === "traverse" ? controlsLeft.get(currentEntry().page) : undefined);
    announceTitle();
    if (isNew) goToFragment();
    else returnToScroll();
  }
  mine.abort();
}

/**
 * @param {string} url
 * @param {How} how
 */
async function loadAfresh(url, how) {
  if (!leave()) return;
  try {
    await afresh?.before();
  } finally {
    loadDocument(url, how);
  }
}

function returnToScroll() {
  const scroll = notedScroll();
  if (scroll) restoreScroll(scroll, pageSignal);
  else goToFragment();
}

/** @param {PopStateEvent} event Back, Forward, or a new fragment */
function onTraversal(event) {
  if (!event.isTrusted) return;
  pending.abort();
  const [from, to] = [currentEntry(), history.state?.entry];
  const samePage = !pageHasEnded() && (!to || to.page === from.page);
  if (samePage) {
    if (to && to.index !== from.index) noteScroll();
    adoptEntry();
    if (to && to.index !== from.index) returnToScroll();
  } else if (leave()) {
    adoptEntry();
    swapTo(location.href, "traverse");
  } else {
    event.stopImmediatePropagation();
    history.go(from.index - to.index);
  }
}

/** @param {MouseEvent} click */
function onClick(click) {
  const link = click.target instanceof Element && click.target.closest("a[href]");
  const modified = click.button || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || link.hasAttribute("download")) return;
  if (!link.target) follow(click, link.href);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "get" || form.target) return;
  // A field named "action" would hide the property.
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  const fields = /** @type {Iterable<string[]>} */ (new FormData(form, event.submitter));
  url.search = String(new URLSearchParams([...fields]));
  follow(event, url.href);
}

/**
 * @param {Event} event
 * @param {string} url where the browser would go next
 */
function follow(event, url) {
  if (event.defaultPrevented || !url.startsWith(location.origin + address("/"))) return;
  if (isFragment(url)) noteScroll();
  if (!isCovered() && (!isPrerendered() || isFragment(url))) return;
  event.preventDefault();
  changePage(url, "push");
}

/**
 * Between documents, as on a reload, only the browser remembers where the page was.
 * @param {Event} event
 */
function onUnloading({ isTrusted }) {
  if (!isTrusted) return;
  pending.abort();
  noteScroll();
  history.scrollRestoration = "auto";
}

function takeOverNavigation() {
  pinHeadLinks();
  adoptEntry();
  addEventListener("popstate", onTraversal);
  // Firefox has settled how to scroll by `pagehide`, and an iPhone has no `beforeunload`.
  addEventListener("beforeunload", onUnloading);
  addEventListener("pagehide", onUnloading);
  addEventListener("pageshow", ({ persisted }) => {
    history.scrollRestoration = "manual";
    if (persisted && pageHasEnded()) location.reload();
    else if (persisted) returnToScroll();
  });
}
