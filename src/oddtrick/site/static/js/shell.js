/**
 * The one script that acts on being loaded. Every other only exports.
 *
 * A page names its module in a script tag with `data-page`, and that module exports `start(signal)`.
 * Whatever it leaves running outside its own elements ends when the signal does, for on a static
 * host the next page takes its place in the same document (`lib/navigation.js`).
 */

import { fillInDriveLinks } from "./lib/addresses.js";
import { takeMovesBetweenCopies, watchOpenThings } from "./lib/back.js";
import { closeMenuOnLeaving } from "./lib/menu.js";
import { runPages } from "./lib/navigation.js";
import { applySettings } from "./lib/settings.js";
import { downloadApiLinks } from "./transport/api.js";

/**
 * A browser cannot point to a wrong value that is folded away, and then submits nothing, silently.
 * @param {Event} invalid
 */
function unfoldField({ target }) {
  for (const fold of document.querySelectorAll("details")) {
    fold.open ||= fold.contains(/** @type {Node} */ (target));
  }
}

/**
 * @param {import("./lib/page-swap.js").PageModule[]} modules
 * @param {AbortSignal} signal
 */
function startPage(modules, signal) {
  document.documentElement.classList.add("scripted");
  watchOpenThings(signal);
  applySettings(signal);
  fillInDriveLinks();
  downloadApiLinks(signal);
  closeMenuOnLeaving(signal);
  addEventListener("invalid", unfoldField, { capture: true, signal });
  for (const { start } of modules) {
    try {
      start(signal);
    } catch (fault) {
      reportError(fault); // the rest may still be of use
    }
  }
}

takeMovesBetweenCopies();
runPages(startPage);
