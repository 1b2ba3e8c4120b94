/** What the page's address says: the deal, the seat, the levels and the place in the review. */

import { address } from "../../lib/addresses.js";
import { referrer, replaceState } from "../../lib/history.js";
import { reloadPage } from "../../lib/navigation.js";
import { later } from "../../lib/page-lifetime.js";

/** Safari refuses a page that rewrites its address very often, as a held arrow key would. */
const SETTLE_MS = 400;

/** @typedef {ReturnType<typeof trackAddress>} ReviewAddress */

/** @param {AbortSignal} signal */
export function trackAddress(signal) {
  const parts = new URLSearchParams(location.hash.slice(1));
  const deal = parts.get("deal") ?? "";
  const [partner, opponents] = [parts.get("partner"), parts.get("opponents")];
  const levels = partner && opponents ? { partner, opponents } : null;
  /** @type {{from: string, beside: boolean}} the page that led here, and whether from another tab */
  const arrival = history.state?.arrival ?? { from: referrer(), beside: history.length < 2 };
  /** @type {number | undefined} */
  let timer;
  let written = location.hash;

  function rewrite() {
    clearTimeout(timer);
    // A new address is in place some time before `hashchange` says so.
    if (location.hash !== written) return;
    replaceState({ arrival }, `#${parts}`);
    written = location.hash;
  }

  /** @param {Event} click */
  function rewriteBeforeLeaving({ target }) {
    if (deal && /** @type {Element} */ (target).closest("a")) rewrite();
  }

  addEventListener("hashchange", () => reloadPage(), { signal });
  addEventListener("click", rewriteBeforeLeaving, { signal });

  return {
    deal,
    arrival,
    /** `seat` is where the player sat, and `as` another seat that they chose to review. */
    seat: parts.get("as") || parts.get("seat") || undefined,
    page: Number(parts.get("at")),
    withFriends: parts.get("with") === "friends",
    inDrive: parts.get("in") === "drive",
    /** The levels are those seen from the player's own seat, and from no other. */
    ownLevels: parts.has("as") ? null : levels,
    saveLink: address(`/deals#${new URLSearchParams({ deal })}`),

    /**
     * @param {string} code
     * @param {string} seat
     */
    retryLink: (code, seat) =>
      address(`/#${new URLSearchParams({ deal: code, for: "retry", seat, ...levels })}`),

    /**
     * A reload, or Back from another page, returns to this one.
     * @param {number} at
     */
    keepPage(at) {
      parts.set("at", String(at));
      clearTimeout(timer);
      timer = later(SETTLE_MS, rewrite);
    },

    /** @param {string} seat */
    reviewAs(seat) {
      if (seat === parts.get("seat")) parts.delete("as");
      else parts.set("as", seat);
      parts.delete("at");
      rewrite();
      reloadPage({ fromTop: true });
    },
  };
}
