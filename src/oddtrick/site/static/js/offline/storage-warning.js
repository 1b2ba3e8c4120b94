/**
 * Asks the browser to keep what is stored, and says once if it will not promise to.
 *
 * A page marks the place with `offline/storage-warning.html`, which comes into view only when there
 * is something worth keeping. Firefox asks the player, so this must not happen any sooner.
 */

import { find, onPress } from "../lib/dom.js";
import { sleep } from "../lib/page-lifetime.js";
import { load, save } from "../lib/storage.js";

const ENTRY = "storage-warned";
const PATIENCE_MS = 3000;

/** A question that the player leaves open is no promise either. */
function willBeKept() {
  return Promise.race([navigator.storage?.persist?.().catch(() => false), sleep(PATIENCE_MS)]);
}

/** @param {AbortSignal} signal */
export function warnOfErasing(signal) {
  const place = document.querySelector("#storage-warning");
  if (!(place instanceof HTMLElement)) return;
  const { about = "", entry } = place.dataset;
  const warning = find("div", place);
  onPress(find("button", place), () => {
    warning.hidden = true;
  });

  let inView = false;
  const observer = new IntersectionObserver(async (changes) => {
    inView = changes[changes.length - 1].isIntersecting;
    if (load(ENTRY)?.[about]) warning.hidden ||= !place.checkVisibility();
    else if (inView && (!entry || load(entry)) && !(await willBeKept()) && inView) {
      warning.hidden = false;
      save(ENTRY, { ...load(ENTRY), [about]: true });
    }
  });
  observer.observe(place);
  signal.addEventListener("abort", () => {
    inView = false;
    observer.disconnect();
  });
}
