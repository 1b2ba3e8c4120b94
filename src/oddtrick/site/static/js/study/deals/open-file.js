/** The open file. The tab keeps it, so that its list is still there after a deal has been played. */

import { load, save } from "../../lib/storage.js";
import { ask } from "../../transport/api.js";
import { answerOrError, showError } from "./views.js";

/** @import {WaitNotice} from "../../lib/wait-notice.js" */
/** @import {FileListing} from "../../transport/types.js" */

/**
 * @typedef {object} OpenFile
 * @property {number} id tells it from others that the tab has opened
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer> | null} bytes null if they could not be kept
 * @property {number} start the first game on the page last shown
 */

const TIMEOUT_MS = 310_000;
const LARGEST_KEPT_BYTES = 2 * 2 ** 20; // browsers give a tab about 5 MB

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array} bytes */
const base64Of = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @returns {OpenFile | null} */
export function loadFile() {
  const { id, name, start, base64 } = load("file", "sessionStorage") ?? {};
  if (typeof name !== "string" || !Number.isInteger(start)) return null;
  try {
    return { id, name, start, bytes: base64 ? bytesOf(base64) : null };
  } catch {
    return null;
  }
}

/** @param {OpenFile | null} file */
export function saveFile(file) {
  const facts = file && { id: file.id, name: file.name, start: file.start };
  const base64 = file?.bytes && file.bytes.length <= LARGEST_KEPT_BYTES && base64Of(file.bytes);
  const keptWhole = base64 && save("file", { ...facts, base64 }, "sessionStorage");
  if (!keptWhole) save("file", facts, "sessionStorage");
}

/**
 * Some of a file's deals, or null once `asker` has said why not.
 * @param {HTMLElement} asker
 * @param {WaitNotice} waiting
 * @param {OpenFile} file
 * @param {Record<string, string>} [choices] for the first of them
 * @returns {Promise<FileListing | null>}
 */
export async function listDeals(asker, waiting, { name, bytes, start }, choices = {}) {
  if (!bytes) {
    showError(
      asker,
      `${name} was too large for this page to keep. Open it again to see its deals.`,
    );
    return null;
  }
  const path = `deal-files?${new URLSearchParams({ start: String(start), ...choices })}`;
  const request = () => ask(path, new Blob([bytes]), { timeoutMs: TIMEOUT_MS });
  return answerOrError(
    asker,
    waiting.during("Reading the file. A very large one can take a minute.", request),
  );
}
