/** The run of days on which the player has played, by their own calendar. */

import { today } from "../../lib/format.js";
import { progressStore } from "./store.js";

/** @import {Progress} from "./schema.js" */

const DAY_MS = 86_400_000;

/**
 * A date is read as UTC, in which no day is longer or shorter when the clocks change.
 * @param {string} date
 */
const dayNumber = (date) => Date.parse(date) / DAY_MS;

/** @param {Progress} progress */
export function noteToday(progress) {
  progress.played = [...new Set([...progress.played, today()])].sort();
}

/** How the run stands, or nothing if there is none. It lasts until a whole day has been missed. */
export function runInWords() {
  const played = new Set(progressStore().progress.played.map(dayNumber));
  const now = dayNumber(today());
  // After a flight to the west, the latest day played can be tomorrow.
  const last = [now + 1, now, now - 1].find((day) => played.has(day));
  if (last === undefined) return "";
  let days = 1;
  while (played.has(last - days)) days++;
  if (last < now) return `Play today to make it ${days + 1} days in a row.`;
  return days > 1 ? `You have played ${days} days in a row.` : "You have played today.";
}
