/** What the page's address says: the deal, the seat, the levels and the place in the review. */

import { find } from "../../lib/dom.js";

/** Safari refuses a page that rewrites its address very often, as a held arrow key would. */
const SETTLE_MS = 400;

const parts = new URLSearchParams(location.hash.slice(1));

export const deal = parts.get("deal") ?? "";
/** `seat` is where the player sat, and `as` another seat that they chose to review. */
export const askedSeat = parts.get("as") || parts.get("seat") || undefined;
export const askedPlace = Number(parts.get("at"));
export const withFriends = parts.get("with") === "friends";
export const inADrive = parts.get("in") === "drive";

const [partner, opponents] = [parts.get("partner"), parts.get("opponents")];
const levels = partner && opponents ? { partner, opponents } : null;
/** The levels describe the company of the player's own seat, and of no other. */
export const ownLevels = parts.has("as") ? null : levels;

/** The pages that lead here, and the words for going back to each. */
const WAYS_BACK = new Map([
  [`${location.origin}/`, "Back to the table"],
  [`${location.origin}/deals`, "Back to the deal"],
]);

/** @type {{from: string, beside: boolean}} the page that led here, and whether from another tab */
const arrival = history.state?.arrival ?? { from: document.referrer, beside: history.length < 2 };

/** @type {number | undefined} */
let timer;
let written = location.hash;

function rewrite() {
  clearTimeout(timer);
  // A new address is in place some time before `hashchange` says so.
  if (location.hash !== written) return;
  history.replaceState({ arrival }, "", `#${parts}`);
  written = location.hash;
}

/**
 * A reload, or Back from another page, returns to this place.
 * @param {number} at
 */
export function keepPlace(at) {
  parts.set("at", String(at));
  clearTimeout(timer);
  timer = setTimeout(rewrite, SETTLE_MS);
}

/** @param {string} seat */
export function reviewAs(seat) {
  if (seat === parts.get("seat")) parts.delete("as");
  else parts.set("as", seat);
  parts.delete("at");
  rewrite();
  history.scrollRestoration = "manual";
  location.reload();
}

/**
 * @param {string} code
 * @param {string} seat
 */
export function retryLink(code, seat) {
  return `/#${new URLSearchParams({ deal: code, for: "retry", seat, ...levels })}`;
}

export const saveLink = `/deals#${new URLSearchParams({ deal })}`;

addEventListener("hashchange", () => location.reload());
addEventListener("click", (event) => {
  if (deal && /** @type {Element} */ (event.target).closest("a")) rewrite();
});
// The table that was left may be a side table, which only its place in the history leads back to.
const wayBack = WAYS_BACK.get(arrival.from);
if (wayBack) {
  find("#to-table").textContent = wayBack;
  find("#to-table").setAttribute("href", arrival.from);
}
find("#to-table").addEventListener("click", (event) => {
  if (!wayBack || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Where a browser will not close the tab, the link is followed.
  if (arrival.beside) return close();
  event.preventDefault();
  setTimeout(() => history.back());
});
