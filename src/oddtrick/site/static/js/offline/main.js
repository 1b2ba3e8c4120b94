/** What every page of the static site does about working offline and new releases. */

import { watchStartUp } from "../browser/home.js";
import { currentPath, pathOf } from "../lib/addresses.js";
import { find, onPress, write } from "../lib/dom.js";
import { loadAfreshWhen } from "../lib/navigation.js";
import { later } from "../lib/page-lifetime.js";
import {
  canChangeRelease,
  changeRelease,
  changes,
  keepSiteStored,
  promptly,
  state,
} from "./service-worker-client.js";
import { warnOfErasing } from "./storage-warning.js";

const COPY = {
  unsupported: "Oddtrick cannot work offline in this browser, or at this address.",
  storing: "Getting ready to work offline…",
  stored: "Ready to work offline.",
  incomplete: "Not yet ready to work offline. It will try again.",
  full: "This browser has no room for Oddtrick to work offline.",
};
const UPDATE = {
  ready: "A new version is ready.",
  full: "There is no room for the new version.",
};
const OTHER_WINDOWS = "Close Oddtrick's other tabs and windows, to start the new version.";
/** For how long a deal or a drive is still under way, once its player has gone to another page. */
const AWAY_MS = 60 * 60 * 1000;
/** A page that has not asked for Python by then is taken not to need it. */
const FIRST_REQUEST_MS = 1000;

const leftAt = { deal: 0, drive: 0 };

/** @param {string} path */
const isDrivePage = (path) => path.startsWith("/d/");

/**
 * For the moment of leaving a page.
 * @param {string} from
 * @param {string} to
 */
function isBetweenGames(from, to) {
  const now = Date.now();
  if (from === "/") leftAt.deal = document.querySelector("#play .result:not([hidden])") ? 0 : now;
  if (isDrivePage(from) || isDrivePage(to)) leftAt.drive = now;
  return now - Math.max(leftAt.deal, leftAt.drive) > AWAY_MS;
}

/**
 * Python has the line to itself while it arrives. The site's copy then finds it in the HTTP cache.
 * @param {AbortSignal} signal
 */
function storeOncePythonIsIn(signal) {
  /** @type {Set<string>} */
  const awaited = new Set(["a first request"]);
  /** @param {string} part */
  const arrived = (part) => awaited.delete(part) && !awaited.size && keepSiteStored();
  watchStartUp(({ part, stage }) => {
    if (stage === "ready" || stage === "failed") arrived(part);
    else awaited.add(part);
  }, signal);
  later(FIRST_REQUEST_MS, () => arrived("a first request"));
}

function showState() {
  const { copy, update } = state;
  write("#offline-state", [copy && COPY[copy], update && UPDATE[update]].join(" ").trim());
  find("#start-new-version").hidden = update !== "ready";
}

/** @param {AbortSignal} signal */
export function start(signal) {
  warnOfErasing(signal);
  showState();
  changes.addEventListener("change", showState, { signal });
  onPress(find("#start-new-version"), async () => {
    if (!(await canChangeRelease())) return write("#offline-state", OTHER_WINDOWS);
    write("#offline-state", "Starting the new version…");
    await changeRelease();
    location.reload();
  });
  const here = currentPath();
  loadAfreshWhen(
    async (url) => isBetweenGames(here, pathOf(new URL(url))) && canChangeRelease(),
    () => promptly(changeRelease()),
  );
  storeOncePythonIsIn(signal);
}
