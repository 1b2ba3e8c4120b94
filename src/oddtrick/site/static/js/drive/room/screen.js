/** Filling the screen, and keeping it awake. */

import { onPress } from "../../lib/dom.js";

/** @param {HTMLElement} button */
export function offerFullScreen(button) {
  button.hidden = !document.fullscreenEnabled;
  onPress(button, () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => {
      button.hidden = true;
    });
  });
  document.addEventListener("fullscreenchange", () => {
    button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
  });
}

/** Browsers allow it only on the server's own machine or by https, and not on a low battery. */
export function keepAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  request();
}
