/**
 * The one script that acts on being loaded. Every other only exports.
 *
 * A page names its module in a script tag with `data-page`, and that module exports `start(signal)`.
 * Whatever it leaves running outside its own elements ends when the signal does. So a shell can
 * swap one page's body for another's, and keep its transport alive between them.
 */

import { fillInDriveLinks } from "./lib/addresses.js";
import { findAll } from "./lib/dom.js";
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

/** @param {AbortSignal} signal */
function startPage(signal) {
  document.documentElement.classList.add("scripted");
  applySettings(signal);
  fillInDriveLinks();
  downloadApiLinks(signal);
  addEventListener("invalid", unfoldField, { capture: true, signal });
  for (const { src } of /** @type {HTMLScriptElement[]} */ (findAll("script[data-page]"))) {
    import(src).then(({ start }) => start(signal));
  }
}

startPage(new AbortController().signal);
