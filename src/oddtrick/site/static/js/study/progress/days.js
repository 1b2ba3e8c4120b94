/** The player's attempts at the deal of the day, their results, and a line to share. */

import { make, onPress } from "../../lib/dom.js";
import { copyFrom } from "../../lib/export.js";
import { counted, dateInWords, signed } from "../../lib/format.js";
import { noteToday } from "./run.js";
import { progressStore } from "./store.js";

/** @import {DayResult} from "./schema.js" */
/** @typedef {{table: string, date: string, attempt: number}} Sitting numbered when it was opened */

const progress = () => progressStore().progress;

/** @param {Sitting} sitting */
const nameOf = ({ table, date }) => `${date}-${table}`;

/**
 * @param {string} date
 * @param {number} [known] an attempt that this page knows of, which progress may have forgotten
 */
export const nextAttempt = (date, known = 0) => Math.max(progress().attempts[date] ?? 0, known) + 1;

/** @param {Sitting} sitting */
export const attemptAt = (sitting) => progress().counted[nameOf(sitting)] ?? sitting.attempt;

/**
 * Whether its attempt is counted, but for no table. Stored progress need not name the tables.
 * @param {Sitting} sitting
 */
const isCountedUnnamed = ({ date, attempt }) =>
  progress().attempts[date] === attempt &&
  !Object.entries(progress().counted).some(([name, n]) => name.startsWith(date) && n === attempt);

/**
 * For each move. An attempt counts from its first card, so that giving up half-way hides nothing.
 * If the cards have been played at another table in the meantime, this is one attempt more.
 * @param {Sitting} sitting
 */
export function noteAttempt(sitting) {
  const { date, attempt } = sitting;
  const isLatest = () => progress().counted[nameOf(sitting)] >= progress().attempts[date];
  if (isLatest()) return;
  progressStore().change((now) => {
    if (isLatest()) return; // another tab was first
    const { attempts, counted } = now;
    noteToday(now);
    const number = isCountedUnnamed(sitting) ? attempt : nextAttempt(date, attempt - 1);
    attempts[date] = counted[nameOf(sitting)] = number;
  });
}

/**
 * The first result stands, even if its figure comes late: after it, the cards are known. One whose
 * attempt has been erased is not brought back by a reload.
 * @param {string} date
 * @param {DayResult} result
 */
export function noteResult(date, result) {
  if (!progress().attempts[date]) return;
  progressStore().change(({ days }) => {
    if (!days[date] || result.attempt < days[date].attempt) days[date] = result;
  });
}

/** @param {DayResult} result */
export const scoreOf = ({ made, worth }) => signed(made - worth);

/**
 * Whatever made it easier than one unaided attempt.
 * @param {DayResult} result
 */
export function helpIn({ attempt, hints, take_backs }) {
  const helps = [
    attempt > 1 && `attempt ${attempt}`,
    hints && counted(hints, "hint"),
    take_backs && counted(take_backs, "take-back"),
  ];
  return helps.filter(Boolean).join(", ");
}

/**
 * The line tells nothing of the cards.
 * @param {HTMLElement} holder
 * @param {string} date
 * @param {DayResult} result
 */
export function offerToShare(holder, date, result) {
  const help = helpIn(result) && ` (${helpIn(result)})`;
  const text = `Oddtrick, ${dateInWords(date)}: ${scoreOf(result)} against the computer${help}`;
  const line = make("span", { class: "share-line" }, text);
  const button = make("button", { type: "button", "aria-live": "polite" }, "Copy my result");
  onPress(button, async () => {
    button.textContent = (await copyFrom(line)) ? "Copied" : "Selected: copy it";
  });
  holder.replaceChildren(line, button);
}
