/** The player's settings, and what they change on every page. */

import { findAll } from "./dom.js";
import { load, save, watch } from "./storage.js";

/** What each setting may be. The first is its default. */
const CHOICES = {
  wording: ["plain", "club"],
  theme: ["auto", "light", "dark"],
  speed: ["normal", "slow", "fast"],
  teach: ["first", "always", "never"],
  hint: ["club", "steady"],
  fourColours: [false, true],
  largeCards: [false, true],
  sound: [true, false],
  motion: [true, false],
  tracker: [false, true],
  keys: [true, false],
  opinions: [true, false],
};

/** @typedef {{[Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number]}} Settings */

/** @type {Settings | undefined} read at first use, and held for when storage is blocked */
let current;
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Record<string, unknown> | null} values */
function withDefaults(values) {
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === values?.[name]) ?? choices[0],
  ]);
  return /** @type {Settings} */ (Object.fromEntries(entries));
}

/** A read-only view of the settings as they stand. */
export const settings = /** @type {Readonly<Settings>} */ ({});
for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(CHOICES))) {
  const get = () => {
    current ??= withDefaults(load("settings"));
    return current[name];
  };
  Object.defineProperty(settings, name, { get, enumerable: true });
}

/** The player's, unless the page has one of its own, as the course that teaches the club's has. */
export const wordingShown = () =>
  document.querySelector("main")?.dataset.wording ?? settings.wording;

/** The device's wish for less motion counts as much as the setting. */
export const isMotionWanted = () =>
  settings.motion && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Record<string, unknown> | null} values */
function apply(values) {
  current = withDefaults(values);
  Object.assign(document.documentElement.dataset, {
    theme: current.theme,
    pack: current.fourColours ? "four" : "two",
    cards: current.largeCards ? "large" : "usual",
    tracker: current.tracker,
    motion: isMotionWanted(),
  });
  const wording = wordingShown();
  for (const pair of findAll("[data-plain]")) pair.textContent = pair.dataset[wording] ?? "";
  for (const listener of listeners) listener();
}

/**
 * Make the page follow the settings, also when another tab changes them.
 * @param {AbortSignal} signal
 */
export function applySettings(signal) {
  apply(load("settings") ?? settings);
  watch("settings", () => apply(load("settings")), signal);
}

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  apply({ ...settings, [name]: value });
  save("settings", settings);
}

/**
 * Call `listener` now, and after every change.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onSettings(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
  listener();
}
