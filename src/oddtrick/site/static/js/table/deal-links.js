/** Playing the deal in a link, and giving a friend the same deal. */

import { copyFrom } from "../lib/clipboard.js";
import { isDate, today } from "../lib/dates.js";
import { find, onPress } from "../lib/dom.js";
import { asApiError, ask, askTable } from "../transport/api.js";
import { keptLevels } from "./levels.js";
import { connection, focusHand } from "./play.js";
import { sitAside } from "./side-tables.js";
import { aside } from "./stage/coach.js";

/** @import {Side} from "./types.js" */

/** @type {Side["purpose"][]} */
const PURPOSES = ["retry", "file", "daily"];

const note = find("#link-note");

/** @param {string} link or a bare code */
function partsOf(link) {
  const parts = link.includes("#") ? link.split("#").at(-1) : `deal=${link}`;
  return Object.fromEntries(new URLSearchParams(parts));
}

/**
 * Sit down to the deal in a link. Returns the reason if that cannot be done.
 * @param {string} link
 * @param {boolean} [fromReview] whether the page before this one in the tab is a review
 */
async function playLink(link, fromReview = false) {
  const { deal = "", for: why, seat, date = "", ...levels } = partsOf(link);
  const purpose = PURPOSES.find((known) => known === why) ?? "friend";
  try {
    await sitAside({
      purpose,
      request: { deal, seat: seat || undefined, levels: keptLevels(levels) },
      fromReview,
      date: purpose === "daily" ? (isDate(date) ? date : today()) : undefined,
    });
    return "";
  } catch (error) {
    return asApiError(error).message;
  }
}

/** Play the deal in the page's address, if it has one. */
export async function followAddress(arriving = true) {
  if (!location.hash || !("deal" in partsOf(location.hash))) return "";
  const afterReview = document.referrer.split("?")[0] === `${location.origin}/review`;
  return playLink(location.hash, arriving && afterReview && history.length > 1);
}

async function copyLink() {
  if (!connection.ticket) return;
  /** @type {HTMLInputElement} */
  const field = find("#deal-link");
  try {
    const { deal, seat } = await askTable(connection.ticket, "deal");
    // The page's own address may be one that only this computer can open.
    const [address] = (await ask("network")).addresses;
    field.value = `${address ? `${address.origin}/` : ""}#${new URLSearchParams({ deal, seat })}`;
  } catch (error) {
    note.textContent = asApiError(error).message;
    return;
  }
  find("#link-field").hidden = false;
  field.select();
  const copied = (await copyFrom(field)) ? "Copied." : "Copy it from the box above.";
  note.textContent = field.value.startsWith("#")
    ? `${copied} Your friend pastes it here, in their own Oddtrick.`
    : `${copied} If it does not open for your friend, they can paste it here.`;
}

onPress(find("#make-link"), copyLink);
find("#settings").addEventListener("close", () => {
  find("#link-field").hidden = true;
  note.textContent = "";
});
find("#open-link").addEventListener("submit", async (event) => {
  event.preventDefault();
  /** @type {HTMLInputElement} */
  const field = find("#open-link input");
  note.textContent = await playLink(field.value);
  if (note.textContent) return;
  field.value = "";
  /** @type {HTMLDialogElement} */ (find("#settings")).close();
  focusHand();
});
addEventListener("hashchange", async () => {
  const reason = await followAddress(false);
  if (reason) aside(reason);
});
