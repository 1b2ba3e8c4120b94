/** Opening a saved drive's file, on the page of drives. Nothing that is here is ever replaced. */

import { address } from "../lib/addresses.js";
import { find, make, onPress } from "../lib/dom.js";
import { goTo } from "../lib/navigation.js";
import { ApiError, asApiError, ask } from "../transport/api.js";
import { bdi } from "./format.js";
import { findOrganiserKey, pathWithKey } from "./keys.js";

/** @import {DriveCredentials, OpenedDriveFile} from "../transport/types.js" */
/** @import {DriveSummary} from "./saved-drives.js" */

const TIMEOUT_MS = 120_000;
const CONFLICT = 409;
const OUTCOMES = {
  same: " is here already, just as it is in the file.",
  newer: " was here already, and has been brought up to date from the file.",
  older: " is here already, with all that is in the file and more. It has not been changed.",
  parted:
    " is here already, but it and the file each have changes that the other has not. Both have been kept: the file is now a separate drive.",
};

/**
 * When the drive was set up, which is the same in every copy of it.
 * @param {File} file
 */
async function began(file) {
  try {
    return JSON.parse(await file.text()).events[0].at;
  } catch {
    return null; // the application says what is wrong with it
  }
}

/**
 * Null if the drive and the file have gone different ways.
 * @param {string} id
 * @param {File} file
 */
async function catchUp(id, file) {
  const token = await findOrganiserKey(id);
  if (!token) return null;
  try {
    const how = { token, method: "PUT", timeoutMs: TIMEOUT_MS };
    /** @type {OpenedDriveFile} */
    const answer = await ask(`drives/${id}/file`, file, how);
    return { key: { id, token }, outcome: answer.file };
  } catch (error) {
    if (asApiError(error).status === CONFLICT) return null;
    throw error;
  }
}

/** @param {() => Promise<DriveSummary[]>} refresh lists the drives afresh */
export function setUpOpening(refresh) {
  /** @type {HTMLInputElement} */
  const chooser = find("#drive-file");
  const [button, report, refusal] = [find("#open-file"), find("#opened"), find("#unopened")];

  /** @type {(file: File) => Promise<DriveCredentials>} */
  const create = (file) => ask("drive-files", file, { timeoutMs: TIMEOUT_MS });

  /** @param {File} file */
  async function open(file) {
    if (file.size > Number(chooser.dataset.largest))
      throw new ApiError(413, chooser.dataset.tooLarge ?? "");
    const time = await began(file);
    const copies = (await refresh()).filter((drive) => drive.began === time);
    for (const { id, title } of copies) {
      const found = await catchUp(id, file);
      if (found) return tell(title, found.outcome, found.key, file);
    }
    if (copies.length) return tell(copies[0].title, "parted", await create(file), file);
    await openSeparately(file);
  }

  /** @param {File} file */
  async function openSeparately(file) {
    goTo(pathWithKey(await create(file)));
  }

  /**
   * @param {string} title
   * @param {keyof typeof OUTCOMES} outcome
   * @param {DriveCredentials} key
   * @param {File} file
   */
  async function tell(title, outcome, key, file) {
    await refresh();
    const label = outcome === "parted" ? "Open the file's drive" : "Open the drive";
    const link = make("a", { class: "button primary", href: address(pathWithKey(key)) }, label);
    const separately = make("button", { type: "button" }, "Open the file as a separate drive");
    onPress(separately, () => attempt(() => openSeparately(file)));
    report.replaceChildren(
      make("p", {}, make("b", {}, bdi(title)), OUTCOMES[outcome]),
      make("p", { class: "button-row" }, link, outcome === "older" && separately),
    );
    link.focus();
  }

  let busy = false;
  /** @param {() => Promise<void>} job */
  async function attempt(job) {
    if (busy) return;
    busy = true;
    refusal.textContent = "";
    const waiting = make("p", {}, "Opening the file…");
    report.replaceChildren(waiting);
    try {
      await job();
    } catch (error) {
      refusal.textContent = asApiError(error).message;
    } finally {
      waiting.remove();
      busy = false;
    }
  }

  onPress(button, () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // or the same file could not be chosen twice
    if (file) attempt(() => open(file));
  });
}
