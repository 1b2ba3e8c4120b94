/** The form for a game's rules: presets, single rules behind them, and the player's house rules. */

import { find, findAll, onPress } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { asApiError } from "../transport/api.js";

/** @import {SeatCredentials} from "../transport/types.js" */
/** @typedef {Record<string, unknown>} Options */

/** @param {HTMLInputElement} control */
function valueIn(control) {
  if (control.type === "checkbox") return control.checked;
  return control.type === "number" ? control.valueAsNumber : JSON.parse(control.value);
}

/**
 * @param {AbortSignal} signal
 * @param {(options: Options) => void} [onChange] given every rule's value, now and after each change
 */
export function createRulesForm(signal, onChange) {
  /** @type {HTMLFormElement} */
  const form = find("#new-game");
  const game = form.dataset.game ?? "";
  /** @type {HTMLInputElement[]} */
  const presets = findAll("[name=preset]");
  /** @type {HTMLInputElement} */
  const ownRules = find("#own-rules input");
  /** @type {HTMLInputElement} a preset that was changed, where that must not cost the house rules */
  const changedRules = find("#changed-rules input");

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

  /** @returns {Options} the rules that differ from the usual */
  function chosen() {
    const changed = rules.filter(
      ({ usual, control }) => !control.disabled && ![usual, Number.NaN].includes(valueIn(control)),
    );
    return Object.fromEntries(changed.map(({ name, control }) => [name, valueIn(control)]));
  }

  function notify() {
    onChange?.(Object.fromEntries(rules.map(({ name, control }) => [name, valueIn(control)])));
  }

  /**
   * The server names options and values as a program would; a player needs their labels.
   * @param {string} message
   */
  function inPlayersWords(message) {
    return message.replace(/'(\w+)'|\b\w+_\w+\b/g, (word, value) => {
      const label = value
        ? form.querySelector(`option[value='"${value}"']`)
        : rules.find(({ name }) => name === word)?.label;
      return label ? `“${label.textContent}”` : word;
    });
  }

  /** @returns {{own?: Options, changed?: Options, preset?: string}} */
  const remembered = () => load("house-rules")?.[game] ?? {};

  /** @param {{own?: Options, changed?: Options}} [edit] */
  function remember(edit) {
    const preset = presets.find(({ checked }) => checked)?.value;
    save("house-rules", { ...load("house-rules"), [game]: { ...remembered(), ...edit, preset } });
  }

  /**
   * @param {HTMLInputElement} radio
   * @param {Options} options
   */
  function select(radio, options) {
    radio.value = JSON.stringify(options);
    radio.checked = true;
  }

  function drawChangedRules() {
    find("#changed-rules").hidden = !changedRules.value;
    find("#rules-apart").hidden = !changedRules.checked;
  }

  function restore() {
    const { own, changed, preset } = remembered();
    if (own && typeof own === "object") ownRules.value = JSON.stringify(own);
    if (changed && typeof changed === "object") changedRules.value = JSON.stringify(changed);
    const last = presets.find((radio) => preset && radio.value === preset) ?? presets[0];
    last.checked = true;
    show(JSON.parse(last.value));
    details.open = last === ownRules || last === changedRules;
    drawChangedRules();
    notify();
  }

  function saveAsHouseRules() {
    // A house rule that this page does not offer is kept for the page that does.
    const before = Object.entries(remembered().own ?? {});
    const others = before.filter(([option]) => !rules.some(({ name }) => name === option));
    const own = { ...Object.fromEntries(others), ...chosen() };
    select(ownRules, own);
    remember({ own });
  }

  function noteChangedRule() {
    disableMootRules();
    const hasHouseRules = Object.keys(remembered().own ?? {}).length > 0 || ownRules.value !== "{}";
    if (ownRules.checked || !hasHouseRules) return saveAsHouseRules();
    select(changedRules, chosen());
    remember({ changed: chosen() });
  }

  /**
   * @param {(options: Options) => Promise<SeatCredentials>} create asks for the table
   * @param {(credentials: SeatCredentials) => void} go
   */
  function onSubmit(create, go) {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      form.ariaBusy = "true";
      try {
        go(await create(chosen()));
      } catch (error) {
        find("#refusal").textContent = inPlayersWords(asApiError(error).message);
      }
      form.ariaBusy = null;
    });
  }

  // A number counts as it is typed, for a reload does not wait until its box is left.
  form.addEventListener("input", ({ target }) => {
    find("#refusal").textContent = "";
    const preset = presets.find((radio) => radio === target);
    if (preset === ownRules || preset === changedRules) details.open = true;
    if (preset) {
      show(JSON.parse(preset.value));
      remember();
    } else if (rules.some(({ control }) => control === target)) noteChangedRule();
    drawChangedRules();
  });
  form.addEventListener("change", notify);
  onPress(find("#rules-apart button"), () => {
    saveAsHouseRules();
    remember({ changed: undefined });
    changedRules.value = "";
    drawChangedRules();
    ownRules.focus();
    notify();
  });

  // The browser puts in what it remembers after this has run, but a player may be quicker still.
  let touched = false;
  for (const kind of ["click", "keydown"]) {
    form.addEventListener(kind, () => {
      touched = true;
    });
  }
  addEventListener("pageshow", ({ persisted }) => (persisted || !touched) && restore(), { signal });
  restore();
  form.hidden = false;
  return { game, onSubmit };
}
