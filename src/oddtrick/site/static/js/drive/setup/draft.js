/** The drive that is being set up: its players, and the page's named controls. */

import { findAll } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";

/**
 * @typedef {{name: string, category: string, pin: string}} Entrant as typed
 * @typedef {Record<string, string[]>} Fields the values of the controls of each name
 */

export const copiedId = new URLSearchParams(location.search).get("copy");
// Copying last week's drive must not wipe a list that is half typed.
const ENTRY = copiedId ? "drive-copy" : "drive-draft";

/** @type {{players: Entrant[]}} */
export const draft = { players: [] };

/** @type {HTMLInputElement[]} */
const controls = findAll("#setup [name]");
/** @param {HTMLInputElement} control */
const isTickable = (control) => ["checkbox", "radio"].includes(control.type);

/** @param {string} name */
export const valuesOf = (name) =>
  controls
    .filter((control) => control.name === name && (control.checked || !isTickable(control)))
    .map((control) => control.value);

/** @param {string} name */
export const chosen = (name) => valuesOf(name)[0] ?? "";

/** @param {Fields} given */
export function fill(given) {
  for (const control of controls) {
    const values = given[control.name];
    if (!Array.isArray(values)) continue;
    if (!isTickable(control)) control.value = values[0] ?? "";
    else if (values.includes(control.value)) control.checked = true;
    else if (control.type === "checkbox") control.checked = false;
  }
}

export const hasFixedPairs = () => document.querySelector("[data-pairs]:checked") !== null;
export const isInPairs = () => hasFixedPairs() || Boolean(chosen("pairs"));

/**
 * @param {Record<string, unknown> | null} player
 * @returns {Entrant}
 */
export const entrant = (player) => ({
  name: String(player?.name ?? ""),
  category: String(player?.category ?? ""),
  pin: String(player?.pin ?? ""),
});

/** Returns whether there was a draft. */
export function restore() {
  const kept = load(ENTRY);
  if (!kept || kept.from !== copiedId || !Array.isArray(kept.players)) return false;
  draft.players = kept.players.map(entrant);
  fill(kept.fields ?? {});
  return true;
}

let unsaved = false;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export function keep() {
  const fields = Object.fromEntries(controls.map(({ name }) => [name, valuesOf(name)]));
  unsaved = !save(ENTRY, { from: copiedId, players: draft.players, fields });
}

export function forget() {
  unsaved = false;
  save(ENTRY, null);
}
