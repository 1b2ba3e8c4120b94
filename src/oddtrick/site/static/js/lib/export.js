/** Handing things to the player: a file to save, or text on the clipboard. */

import { make } from "./dom.js";
import { today } from "./format.js";
import { unlessLeft } from "./page-lifetime.js";

const FETCHED_WITHIN_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FETCHED_WITHIN_MS);
}

/**
 * Returns the file's name.
 * @param {string} subject
 * @param {object} data
 */
export function downloadJson(subject, data) {
  const name = `oddtrick-${subject}-${today()}.json`;
  download(name, new Blob([`${JSON.stringify(data)}\n`], { type: "application/json" }));
  return name;
}

/**
 * This works over plain HTTP too, where a browser withholds `navigator.clipboard`.
 * Returns whether it was copied. If not, it is left selected, for the player to copy.
 * @param {HTMLElement} holder a field, or an element whose text is to be copied
 */
export async function copyFrom(holder) {
  const field = holder instanceof HTMLInputElement ? holder : null;
  try {
    await unlessLeft(navigator.clipboard.writeText(field?.value ?? holder.textContent ?? ""));
    return true;
  } catch {
    if (field) field.select();
    else getSelection()?.selectAllChildren(holder);
    return document.execCommand("copy");
  }
}
