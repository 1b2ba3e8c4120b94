/** Progress as a file, written and read in the browser alone. */

import { downloadJson } from "../../lib/export.js";
import { unlessLeft } from "../../lib/page-lifetime.js";
import { asFile, mergeFile } from "./merge.js";
import { checkedFile } from "./schema.js";
import { progressStore } from "./store.js";

const KIND = "oddtrick-progress";
const FORMAT = 1;
const LARGEST_MB = 5;
const NOT_PROGRESS = "That is not a file of Oddtrick progress";

class BadFileError extends Error {}

/** Returns the file's name. */
export function exportProgress() {
  progressStore().change(() => {}); // progress from an earlier release may have no stored source
  return downloadJson("progress", {
    kind: KIND,
    format: FORMAT,
    ...asFile(progressStore().progress),
  });
}

/**
 * Unlike `file.text()`, a FileReader heeds a UTF-16 byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new BadFileError("That file could not be read"));
    reader.readAsText(file);
  });
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(KIND)) throw new BadFileError("That file is damaged or cut short");
    throw new BadFileError(text.trim() ? NOT_PROGRESS : "That file is empty");
  }
}

/** @param {File} file */
async function read(file) {
  if (file.size > LARGEST_MB * 2 ** 20) {
    throw new BadFileError(`That file is too large: the limit is ${LARGEST_MB} MB`);
  }
  const data = parsed(await unlessLeft(textOf(file)));
  if (data?.kind !== KIND) {
    const game = "That is a saved game, which opens under Settings, “Open a saved game or deal”";
    throw new BadFileError(data?.deals && data?.game ? game : NOT_PROGRESS);
  }
  if (data.format !== FORMAT) {
    const newer = "That file is from a newer Oddtrick, so upgrade this one first";
    throw new BadFileError(data.format > FORMAT ? newer : "That file does not give a known format");
  }
  return checkedFile(data, (path, why) => {
    throw new BadFileError(`That file is damaged: ${path} ${why}`);
  });
}

/**
 * Returns what happened, in words. A file that is not valid throughout changes nothing.
 * @param {File} file
 */
export async function importProgress(file) {
  try {
    const theirs = await read(file);
    progressStore().change((mine) => mergeFile(mine, theirs));
  } catch (error) {
    if (error instanceof BadFileError) return `${error.message}. Nothing was changed.`;
    throw error;
  }
  return `Imported, with nothing counted twice.${progressStore().kept ? "" : " Tick the box to keep it after this visit."}`;
}
