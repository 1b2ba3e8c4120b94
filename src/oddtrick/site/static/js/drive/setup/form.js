/** Reading and filling the set-up form's named controls, and what the server would make of them. */

import { find, findAll } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { ask } from "../../transport/api.js";

/** @import {DrivePlan} from "../../transport/types.js" */

/** @typedef {Record<string, string[]>} Fields the values of the controls of each name */

/** @returns {HTMLInputElement[]} */
const controls = () => findAll("#setup [name]");

/** @param {HTMLInputElement} control */
const isTickable = (control) => ["checkbox", "radio"].includes(control.type);

/** @param {string} name */
const valuesOf = (name) =>
  controls()
    .filter((control) => control.name === name && (control.checked || !isTickable(control)))
    .map((control) => control.value);

/** @param {string} name */
export const chosen = (name) => valuesOf(name)[0] ?? "";

/** @param {Fields} given */
export function fill(given) {
  for (const control of controls()) {
    const values = given[control.name];
    if (!Array.isArray(values)) continue;
    if (!isTickable(control)) control.value = values[0] ?? "";
    else if (values.includes(control.value)) control.checked = true;
    else if (control.type === "checkbox") control.checked = false;
  }
}

export const hasFixedPairs = () => document.querySelector("[data-pairs]:checked") !== null;

export const isInPairs = () => hasFixedPairs() || Boolean(chosen("pairs"));

/** @returns {Fields} */
export const allFields = () =>
  Object.fromEntries(controls().map(({ name }) => [name, valuesOf(name)]));

/** The page redraws at this, as it does when a control is changed. */
export function notifyChanged() {
  find("#setup").dispatchEvent(new Event("input"));
}

export const ownTrumps = () => chosen("own_trumps").split(" ").filter(Boolean);

export function settingsRequest() {
  const [trumps, bye, interval] = ["trumps", "bye_score", "interval"].map(chosen);
  return {
    title: chosen("title"),
    hands: Number(chosen("hands")),
    movement: chosen("movement"),
    hands_per_round: Number(chosen("hands_per_round")),
    trump_schedule: { drawn: trumps, own: ownTrumps() }[trumps] ?? trumps.split(" "),
    bye_score: Number(bye) || bye,
    prizes: valuesOf("prizes"),
    tie_break: chosen("tie_break"),
    paper: chosen("scoring") === "paper",
    timer: Number(chosen("timer")),
    ...(interval && { interval: Number(interval) }),
  };
}

/**
 * Throws the `ApiError` that the drive itself would get.
 * @param {object} request
 * @returns {Promise<DrivePlan>}
 */
export const fetchPreview = (request) => ask("drive-plans", request);

/** @param {DrivePlan} plan */
export function roomInWords({ players, table_count, sit_outs }) {
  const spare = sit_outs ? `${sit_outs} sitting out each hand, in turn` : "nobody sitting out";
  return `${players.length} players: ${counted(table_count, "table")}, with ${spare}.`;
}
