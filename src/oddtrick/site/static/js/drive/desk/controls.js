/** The desk's buttons, and the lines on which it says what became of a press. */

import { find, findAll, make, onPress, write } from "../../lib/dom.js";

/** @param {string} text */
export function say(text) {
  find("#said").textContent = text;
}

/** What was said of the last press no longer holds. */
export function clearMessages() {
  for (const message of findAll("#said, [data-refusal]")) message.textContent = "";
}

/** A place for the reason, should a press beside it be refused. */
export const refusalLine = () => make("p", { class: "refusal", role: "alert", "data-refusal": "" });

/**
 * Say why, on the line nearest to what was pressed.
 * @param {Element} pressed
 * @param {string} reason
 */
export function refuse(pressed, reason) {
  let around = pressed.parentElement;
  while (around && !around.querySelector("[data-refusal]")) around = around.parentElement;
  const line = around?.querySelector("[data-refusal]");
  if (line?.parentElement?.checkVisibility?.() === false || !line) return say(reason);
  line.textContent = reason;
  line.scrollIntoView({ block: "nearest" });
}

/** What was pressed may have gone from the page. */
export function restoreFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused?.getClientRects().length) return;
  findAll("main h2[tabindex]")
    .find((heading) => heading.getClientRects().length)
    ?.focus();
}

/**
 * @param {string | Node} label
 * @param {(button: HTMLElement) => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, label);
  onPress(made, () => action(made));
  return made;
}

/**
 * @param {string} selector
 * @param {(button: HTMLElement) => unknown} action
 */
export function whenPressed(selector, action) {
  for (const found of findAll(selector)) onPress(found, () => action(found));
}

/**
 * Show or hide each part, by its selector. A string shows the part, and becomes its text.
 * @param {Record<string, string | boolean | null | undefined>} parts
 */
export function show(parts) {
  for (const [selector, state] of Object.entries(parts)) {
    const part = find(selector);
    part.hidden = !state;
    if (typeof state === "string") write(part, state);
  }
}
