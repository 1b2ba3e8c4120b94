/** Changing a past hand's score, taking back the last move on, and the log of every change. */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { asApiError } from "../../transport/api.js";
import { bdi } from "../format.js";
import { restoreFocus, say, show, whenPressed } from "./controls.js";
import { setUpQuestions } from "./questions.js";
import { ScoreSheet } from "./score-sheet.js";

/** @import {DriveLogEntry, OrganiserRoom} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

/** @param {OrganiserRoom} view */
function lastPlayed({ hand, finished, settings }) {
  return settings.paper ? 0 : finished ? hand : hand - 1;
}

/** @param {OrganiserRoom} view */
const pastDispute = (view) => view.desk.disputes.find(({ hand }) => hand <= lastPlayed(view));

/** @param {OrganiserRoom} view */
function takingBack({ hand, finished, results }) {
  if (finished) return `Go back to hand ${hand}, as it was before the drive finished.`;
  const scores = results.filter((result) => result.ns_tricks !== null).length;
  const lost = scores ? ` This sets aside the ${counted(scores, "score")} for hand ${hand}.` : "";
  return `Everybody goes back to their seats for hand ${hand - 1}.${lost}`;
}

/**
 * @param {DeskPage} page
 * @param {() => void} beginEntry
 */
export function setUpCorrections(page, beginEntry) {
  /** @type {HTMLSelectElement} */
  const chooser = find("#past-hand");
  /** Until a hand is chosen, the latest is shown. */
  let chosen = 0;
  let fetches = 0;
  /** @type {Promise<void>} */
  let drawn = Promise.resolve();

  const askAbout = setUpQuestions(page);
  const sheet = new ScoreSheet(page, {
    name: "past",
    isCurrent: false,
    afterChoice: restoreFocus,
    async afterSave() {
      await drawn;
      askAbout(Number(chooser.value));
    },
  });

  async function drawSheet() {
    const mine = ++fetches;
    try {
      const hand = await page.read(`/hands/${chooser.value}`);
      if (mine === fetches) sheet.show(hand);
    } catch (error) {
      asApiError(error);
      // The boxes on show must never pass for another hand's.
      if (mine === fetches && sheet.hand) chooser.value = String(sheet.hand);
    }
  }

  page.onPanel("corrections", (view) => {
    const { hand, finished, settings } = view;
    const last = lastPlayed(view);
    const hands = Array.from({ length: last }, (_, at) => String(at + 1));
    // A live update must not take away the hand that is being worked on.
    if (find("#past").contains(document.activeElement)) chosen = Number(chooser.value);
    redraw(chooser, hands, (value) => make("option", { value }, `Hand ${value}`));
    chooser.value = String(Math.min(chosen || last, last));
    show({
      "#past": last > 0,
      "#no-past": !last && !settings.paper,
      "#paper-past": settings.paper,
      "#taking-back": hand > 1 || finished,
      "#take-back": finished ? "Take back the finish" : `Take back the move to hand ${hand}`,
      "#take-back-text": takingBack(view),
    });
    if (last) drawn = drawSheet();
  });

  page.onView((view) => {
    const dispute = pastDispute(view);
    show({
      "#past-dispute": Boolean(dispute),
      "#past-dispute span":
        dispute && `Hand ${dispute.hand} has different scores for table ${dispute.table}.`,
    });
  });

  chooser.addEventListener("change", () => {
    chosen = Number(chooser.value);
    drawn = drawSheet();
  });

  whenPressed("#past-dispute button", async () => {
    const dispute = pastDispute(page.view);
    if (!dispute) return;
    chosen = dispute.hand;
    page.open("corrections");
    await drawn;
    sheet.rows[dispute.table - 1]?.pendingControl?.focus();
  });

  whenPressed("#take-back", async (pressed) => {
    const back = await page.change(pressed, { kind: "take_back", version: page.view.version });
    if (!back) return;
    page.open("hand");
    beginEntry();
    say(back.desk.undo ?? "");
  });

  setUpLog(page);
}

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/** @param {DriveLogEntry} entry */
function logLine({ at, text, table }) {
  const when = new Date(at * 1000);
  const day = when.toDateString() === new Date().toDateString() ? "" : `${DAY.format(when)} `;
  const from = table !== null && make("span", { class: "small" }, " From the table's phone.");
  const time = make("time", { datetime: when.toJSON() }, day + TIME.format(when));
  return make("li", {}, time, make("span", {}, bdi(text), from));
}

/** @param {DeskPage} page */
function setUpLog(page) {
  /** @type {DriveLogEntry[]} with no gaps */
  let entries = [];

  /** @param {number} [before] a version */
  async function fetchPage(before) {
    /** @type {DriveLogEntry[]} */
    const fetched = await page.read(`/log${before ? `?before=${before}` : ""}`).then(
      (answer) => answer.entries,
      (error) => asApiError(error) && [],
    );
    const byVersion = new Map([...entries, ...fetched].map((entry) => [entry.version, entry]));
    entries = [...byVersion.values()]
      .sort((one, other) => other.version - one.version)
      .filter(({ version }, at, all) => version === all[0].version - at);
    redraw(find("#log"), entries, logLine);
    show({ "#earlier": (entries.at(-1)?.version ?? 1) > 1 });
  }

  page.onPanel("corrections", () => fetchPage());
  whenPressed("#earlier", () => fetchPage(entries.at(-1)?.version).then(restoreFocus));
}
