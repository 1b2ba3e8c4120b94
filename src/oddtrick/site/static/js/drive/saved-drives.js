/** The page of saved drives, each to open, copy, delete or bring back. */

import { address } from "../lib/addresses.js";
import { find, make, onPress } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { load } from "../lib/storage.js";
import { asApiError, ask } from "../transport/api.js";
import { bdi, PURPOSES } from "./format.js";
import { findOrganiserKey, savedKeys } from "./keys.js";
import { setUpOpening } from "./open-file.js";
import { Resender } from "./resending.js";

/** @import {ListedDrive} from "../transport/types.js" */

/** @typedef {Omit<ListedDrive, "changed_at">} DriveSummary */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short" });

/** @param {AbortSignal} signal */
export function start(signal) {
  const saved = find("#saved");
  const resender = new Resender();
  const said = find("#said");
  /** @type {DriveSummary[]} */
  let drives = [];

  /** @returns {Promise<DriveSummary[]>} */
  async function fetchDrives() {
    if (saved.dataset.owner === "true") return (await ask("drives")).drives;
    // A table's view is the shortest that has the summary. A key may outlive its drive.
    const views = Object.keys(savedKeys()).map((id) =>
      ask(`drives/${encodeURIComponent(id)}/tables/1`).catch((error) => {
        if (asApiError(error).status === 0) throw error;
      }),
    );
    return (await Promise.all(views)).filter(Boolean);
  }

  /**
   * @param {DriveSummary} drive
   * @param {boolean} discarded
   */
  async function setDiscarded(drive, discarded) {
    try {
      const token = (await findOrganiserKey(drive.id)) ?? undefined;
      await resender.post(
        `drives/${drive.id}/changes`,
        { kind: discarded ? "discard" : "restore" },
        { token },
      );
    } catch (error) {
      said.replaceChildren(asApiError(error).message);
      return said.scrollIntoView({ block: "center" });
    }
    drive.discarded = discarded;
    draw();
    const undo = make("button", { type: "button" }, "Undo");
    onPress(undo, () => setDiscarded(drive, !discarded));
    const words = make("span", {}, bdi(drive.title), discarded ? " was deleted." : " is back.");
    said.replaceChildren(words, undo);
    undo.focus();
  }

  /** @param {DriveSummary} drive */
  function itemFor(drive) {
    const { id, title, purpose, began, opened, finished, discarded } = drive;
    const progress = finished ? "Finished." : `At hand ${drive.hand} of ${drive.hands}.`;
    const facts = [PURPOSES[purpose], counted(drive.player_count, "player"), progress];
    const which = { "aria-describedby": `about-${id}` };
    /** @type {(path: string, text: string) => HTMLElement} */
    const link = (path, text) =>
      make("a", { class: "button", href: address(path), ...which }, text);
    const button = make(
      "button",
      { type: "button", ...which },
      discarded ? "Bring back" : "Delete",
    );
    onPress(button, () => setDiscarded(drive, !discarded));
    const open = link(`/d/${id}/${purpose === "trial" ? "trial" : "desk"}`, "Open");
    open.classList.toggle("primary", !finished && purpose === "evening");
    const copy = purpose === "evening" && link(`/drives/new?copy=${id}`, "Copy for next time");
    const about = [
      make("h3", {}, bdi(title)),
      make("p", {}, facts.filter(Boolean).join(". ")),
      make("p", { class: "small" }, `Set up on ${WHEN.format(began * 1000)}`),
      !!opened &&
        make("p", { class: "small" }, `Opened from a file on ${WHEN.format(opened * 1000)}`),
    ];
    return make(
      "li",
      {},
      make("div", { id: `about-${id}` }, ...about),
      make("p", { class: "button-row" }, ...(discarded ? [] : [open, copy]), button),
    );
  }

  function draw() {
    saved.hidden = drives.length === 0;
    const kept = drives.filter(({ discarded }) => !discarded);
    find("#evenings").replaceChildren(...kept.filter((d) => d.purpose === "evening").map(itemFor));
    const folded = {
      "#practice": kept.filter(({ purpose }) => purpose !== "evening"),
      "#deleted": drives.filter(({ discarded }) => discarded),
    };
    for (const [part, some] of Object.entries(folded)) {
      find(part).hidden = some.length === 0;
      find(`${part} summary span`).textContent = `(${some.length})`;
      find(`${part} ul`).replaceChildren(...some.map(itemFor));
    }
  }

  /** From the latest to arrive here. Throws an `ApiError`. */
  async function list() {
    const arrived = (/** @type {DriveSummary} */ drive) => drive.opened ?? drive.began;
    drives = (await fetchDrives()).sort((one, other) => arrived(other) - arrived(one));
    draw();
    return drives;
  }

  async function refresh() {
    const draft = load("drive-draft");
    const isBegun = draft?.players?.length || draft?.fields?.typed?.[0];
    find("#set-up").textContent = isBegun ? "Carry on setting up a drive" : "Set up a drive";
    try {
      await list();
    } catch (error) {
      find("#unlisted").textContent = `Your drives cannot be listed. ${asApiError(error).message}`;
    }
  }

  addEventListener("pageshow", ({ persisted }) => persisted && refresh(), { signal });
  setUpOpening(list);
  refresh();
}
