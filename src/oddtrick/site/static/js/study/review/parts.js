/** Small elements that the review's panels share. */

import { make, onPress } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const paragraph = (text, kind = "") => make("p", { class: kind }, rich(text));

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, make("span", {}, rich(text)));
  onPress(made, action);
  return made;
}

/**
 * The analysis so far. While the expert keeps it waiting, the bar shows only that work goes on.
 * @param {HTMLElement} bar
 * @param {{progress: number, delay: string}} analysis
 */
export function showProgress(bar, { progress, delay }) {
  if (delay) bar.removeAttribute("value");
  else bar.setAttribute("value", `${progress}`);
  return bar;
}
