/** The player's settings, and what they change on every page. */

import { findAll } from "./dom.js";
import { load, save, watch } from "./storage.js";

/** What each setting may be. The first is its default. */
const CHOICES = {
  wording: ["plain", "club"],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast"],
  teach: ["first", "always", "never"],
  fourColours: [false, true],
  largeCards: [false, true],
  sound: [false, true],
  tracker: [false, true],
  extras: [false, true],
  keys: [true, false],
};

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Settings */

export const settings = /** @type {Settings} */ ({});

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Record<string, unknown>} values */
function adopt(values) {
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = choices.find((choice) => choice === values[name]) ?? choices[0];
    Object.assign(settings, { [name]: value });
  }
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme,
    pack: settings.fourColours ? "four" : "two",
    cards: settings.largeCards ? "large" : "usual",
    extras: settings.extras,
    tracker: settings.tracker,
  });
  for (const pair of findAll("[data-plain]")) {
    pair.textContent = pair.dataset[settings.wording] ?? "";
  }
  for (const listener of listeners) listener();
}

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  adopt({ ...settings, [name]: value });
  save("settings", settings);
}

/**
 * Call `listener` now, and after every change.
 * @param {() => void} listener
 */
export function onSettings(listener) {
  listeners.push(listener);
  listener();
}

adopt(load("settings") ?? {});
watch("settings", () => adopt(load("settings") ?? {}));
