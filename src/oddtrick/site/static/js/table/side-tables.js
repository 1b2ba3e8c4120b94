/** Tables that begin with a link, beside the player's own game, and making such links. */

import { address, isPrerendered } from "../lib/addresses.js";
import { find, findAll, onPress } from "../lib/dom.js";
import { copyFrom } from "../lib/export.js";
import { dateInWords, isDate, today } from "../lib/format.js";
import { referrer } from "../lib/history.js";
import { goBack } from "../lib/navigation.js";
import { nextAttempt } from "../study/progress/days.js";
import { asApiError, ask, askTable } from "../transport/api.js";
import { ownCredentials } from "./credentials.js";

/** @import {Table} from "./table.js" */
/** @import {SideTable} from "./credentials.js" */

/** @type {SideTable["purpose"][]} */
const PURPOSES = ["retry", "file", "daily"];
const UNTOUCHED = "Nothing here changes your own game or your progress.";

/**
 * @param {Table} table
 * @param {SideTable} side
 */
function greet({ coach, match }, { purpose, date = "", attempt = 1 }) {
  const title = match?.title ?? "";
  if (purpose === "friend") {
    const own = ownCredentials() ? " Your own game is in Settings." : "";
    return coach.preface(`A friend's deal of ${title}.${own}`);
  }
  const again = attempt > 1 ? `, attempt ${attempt}` : "";
  /** @type {Record<string, string>} */
  const greetings = {
    retry: `Another try. ${UNTOUCHED}`,
    file: `${title}, at a side table. ${UNTOUCHED}`,
    daily: `The deal of ${dateInWords(date)}${again}. Win every [[round|trick]] that you and your partner can.`,
  };
  coach.preface(greetings[purpose], { briefly: true });
}

/**
 * Throws an `ApiError` if that cannot be done, and the player stays where they were.
 * @param {Table} table
 * @param {SideTable} side
 */
async function openSideTable(table, side) {
  const attempt = side.date ? nextAttempt(side.date, side.attempt) : undefined;
  await table.connection.open(side.request ?? {}, { ...side, attempt });
  greet(table, { ...side, attempt });
}

/** @param {string} link or a bare code */
function partsOf(link) {
  const parts = link.includes("#") ? link.split("#").at(-1) : `deal=${link}`;
  return Object.fromEntries(new URLSearchParams(parts));
}

export const addressHasDeal = () => location.hash !== "" && "deal" in partsOf(location.hash);

/**
 * Sit down to the deal in a link. Returns the reason if that cannot be done.
 * @param {Table} table
 * @param {string} link
 * @param {boolean} [fromReview] whether the page before this one in the tab is a review
 */
async function playLink(table, link, fromReview = false) {
  const { deal = "", for: why, seat, date = "", ...levels } = partsOf(link);
  const purpose = PURPOSES.find((known) => known === why) ?? "friend";
  try {
    await openSideTable(table, {
      purpose,
      request: { deal, seat: seat || undefined, levels: table.levels.forNewTable(levels) },
      fromReview,
      date: purpose === "daily" ? (isDate(date) ? date : today()) : undefined,
    });
    return "";
  } catch (error) {
    return asApiError(error).message;
  }
}

/**
 * Play the deal in the page's address, if it has one. Returns the reason if that cannot be done.
 * @param {Table} table
 */
export async function playDealInAddress(table, arriving = true) {
  if (!addressHasDeal()) return "";
  const afterReview = referrer().split("?")[0] === location.origin + address("/review");
  return playLink(table, location.hash, arriving && afterReview && history.length > 1);
}

/**
 * The part of the settings that makes a link to this deal, and opens one.
 * @param {Table} table
 */
function addLinkControls(table) {
  const { connection } = table;
  const note = find("#link-note");

  async function copyLink() {
    if (!connection.credentials) return;
    /** @type {HTMLInputElement} */
    const field = find("#deal-link");
    try {
      const { deal, seat } = await askTable(connection.credentials, "deal");
      // A server's page may be at an address that only this computer can open.
      const [site] = isPrerendered() ? [location] : (await ask("network")).addresses;
      field.value = `${site ? site.origin + address("/") : ""}#${new URLSearchParams({ deal, seat })}`;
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
    note.textContent = await playLink(table, field.value);
    if (note.textContent) return;
    field.value = "";
    /** @type {HTMLDialogElement} */ (find("#settings")).close();
    table.focusHand();
  });
}

/** @param {Table} table */
export function addSideTables(table) {
  const { coach, connection, signal } = table;
  function showOwnButtons() {
    const { side } = connection;
    for (const part of findAll("[data-for]")) {
      part.hidden = !part.dataset.for?.split(" ").includes(side?.purpose ?? "own");
    }
    find("#back-to-review").hidden = !side?.fromReview || side.purpose !== "retry";
  }
  showOwnButtons();
  table.onFeed((_, catchingUp) => catchingUp && showOwnButtons());
  for (const link of findAll(".my-game")) {
    link.addEventListener("click", async (event) => {
      // At this address, the link would only reload the side table.
      event.preventDefault();
      link.closest("dialog")?.close();
      await connection.returnTo();
      scrollTo(0, 0);
      table.focusHand();
    });
  }
  onPress(find("#back-to-review"), goBack);
  onPress(find("#try-again"), () => {
    if (!connection.side) return;
    openSideTable(table, connection.side).catch((error) => coach.reply(asApiError(error).message));
  });
  const onNewAddress = async () => {
    const reason = await playDealInAddress(table, false);
    if (reason) coach.reply(reason);
  };
  addEventListener("hashchange", onNewAddress, { signal });
  addLinkControls(table);
}
