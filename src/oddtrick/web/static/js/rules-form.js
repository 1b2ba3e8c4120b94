/** The form for a game's rules: presets, single rules behind them, and the player's house rules. */

import { find, findAll } from "./dom.js";
import { asRefusal } from "./server.js";
import { load, save } from "./storage.js";

/** @import {Ticket} from "./types.js" */
/** @typedef {Record<string, unknown>} Options */

/** @type {HTMLFormElement} */
export const form = find("#new-game");
export const game = form.dataset.game ?? "";
/** @type {HTMLInputElement[]} */
const presets = findAll("[name=preset]");
/** @type {HTMLInputElement} */
const ownRules = find("#own-rules input");

/** @type {HTMLDetailsElement} */
const details = find("#options");

const rules = findAll("[data-option]").map((row) => ({
  name: row.dataset.option ?? "",
  usual: JSON.parse(row.dataset.default ?? ""),
  onlyWith: row.dataset.onlyWith,
  label: find("label > span", row),
  control: /** @type {HTMLInputElement} */ (find("input, select", row)),
}));

/** @param {Options} options any that do not fit their control are passed over */
function show(options) {
  for (const { name, usual, control } of rules) {
    const value = name in options ? options[name] : usual;
    if (control.type === "checkbox") control.checked = typeof value === "boolean" ? value : usual;
    else control.value = JSON.stringify(value);
    if (control.value === "") control.value = JSON.stringify(usual);
  }
  disableMootRules();
}

function disableMootRules() {
  for (const { onlyWith, control } of rules) {
    control.disabled = rules.some((other) => other.name === onlyWith && !other.control.checked);
  }
}

/** @param {HTMLInputElement} control */
function valueIn(control) {
  if (control.type === "checkbox") return control.checked;
  return control.type === "number" ? control.valueAsNumber : JSON.parse(control.value);
}

/** @returns {Options} the rules that differ from the usual */
function chosen() {
  const changed = rules.filter(
    ({ usual, control }) => !control.disabled && valueIn(control) !== usual,
  );
  return Object.fromEntries(changed.map(({ name, control }) => [name, valueIn(control)]));
}

/** @type {(options: Options) => void} */
let listener = () => {};

function tell() {
  listener(Object.fromEntries(rules.map(({ name, control }) => [name, valueIn(control)])));
}

/** @param {typeof listener} told given every rule's value, now and after each change */
export function onRules(told) {
  listener = told;
  tell();
}

/**
 * The server names options and values as a program would; a player needs their labels.
 * @param {string} refusal
 */
function inPlayersWords(refusal) {
  return refusal.replace(/'(\w+)'|\b\w+_\w+\b/g, (word, value) => {
    const label = value
      ? form.querySelector(`option[value='"${value}"']`)
      : rules.find(({ name }) => name === word)?.label;
    return label ? `“${label.textContent}”` : word;
  });
}

function restore() {
  const { own, preset } = load("house-rules")?.[game] ?? {};
  if (own && typeof own === "object") ownRules.value = JSON.stringify(own);
  const last = presets.find((radio) => radio.value === preset) ?? presets[0];
  last.checked = true;
  show(JSON.parse(last.value));
  details.open = last === ownRules;
  tell();
}

function remember() {
  const stored = load("house-rules");
  let own = stored?.[game]?.own;
  if (ownRules.checked) {
    // A house rule that this page does not offer is kept for the page that does.
    const others = Object.entries(own ?? {}).filter(([n]) => !rules.some(({ name }) => name === n));
    own = { ...Object.fromEntries(others), ...chosen() };
  }
  const preset = ownRules.checked ? JSON.stringify(own) : presets.find((p) => p.checked)?.value;
  save("house-rules", { ...stored, [game]: { own, preset } });
}

/**
 * @param {(options: Options) => Promise<Ticket>} order asks for the table
 * @param {(ticket: Ticket) => void} go
 */
export function onSubmit(order, go) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      const ticket = await order(chosen());
      remember();
      go(ticket);
    } catch (error) {
      find("#refusal").textContent = inPlayersWords(asRefusal(error).message);
    }
    form.ariaBusy = null;
  });
}

form.addEventListener("change", ({ target }) => {
  find("#refusal").textContent = "";
  const preset = presets.find((radio) => radio === target);
  if (preset === ownRules) details.open = true;
  if (preset) show(JSON.parse(preset.value));
  else if (rules.some(({ control }) => control === target)) {
    disableMootRules();
    ownRules.value = JSON.stringify(chosen());
    ownRules.checked = true;
  }
  tell();
});

// The browser puts in what it remembers after this has run, but a player may be quicker still.
let touched = false;
for (const kind of ["click", "keydown"]) {
  form.addEventListener(kind, () => {
    touched = true;
  });
}
addEventListener("pageshow", ({ persisted }) => (persisted || !touched) && restore());
restore();
form.hidden = false;
