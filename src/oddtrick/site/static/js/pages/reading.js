/** The guide's pages work without this. With it, they follow the player's settings. */

import { findAll } from "../lib/dom.js";
import { replaceState } from "../lib/history.js";
import { changeSetting, onSettings, settings } from "../lib/settings.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const asked = new URLSearchParams(location.search).get("wording");
  if (asked) changeSetting("wording", asked);

  for (const link of findAll("[data-wording-link]")) {
    const wording = link.dataset.wordingLink ?? "";
    onSettings(
      () => link.setAttribute("aria-current", String(wording === settings.wording)),
      signal,
    );
    link.addEventListener("click", (event) => {
      event.preventDefault();
      replaceState(null, location.pathname);
      changeSetting("wording", wording);
    });
  }
  // The setting carries the wording, and a link must not undo a later change to it.
  for (const link of findAll("a[href*='?wording=']:not([data-wording-link])")) {
    link.setAttribute("href", (link.getAttribute("href") ?? "").split("?")[0]);
  }
}
