/** The open file. The tab keeps it, so that its list is still there after a deal has been played. */

import { load, save } from "../../lib/storage.js";

/**
 * @typedef {object} OpenFile
 * @property {number} id tells it from others that the tab has opened
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer> | null} bytes null if they could not be kept
 * @property {number} start the first game on the page last shown
 */

const LARGEST_KEPT_BYTES = 2 * 2 ** 20; // browsers give a tab about 5 MB

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array} bytes */
const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @returns {OpenFile | null} */
function stored() {
  const { id, name, start, base64 } = load("file", "sessionStorage") ?? {};
  if (typeof name !== "string" || !Number.isInteger(start)) return null;
  try {
    return { id, name, start, bytes: base64 ? bytesOf(base64) : null };
  } catch {
    return null;
  }
}

export let openFile = stored();

/** @param {OpenFile | null} file */
export function keepFile(file) {
  openFile = file;
  const facts = file && { id: file.id, name: file.name, start: file.start };
  const base64 = file?.bytes && file.bytes.length <= LARGEST_KEPT_BYTES && base64Of(file.bytes);
  const keptWhole = base64 && save("file", { ...facts, base64 }, "sessionStorage");
  if (!keptWhole) save("file", facts, "sessionStorage");
}
