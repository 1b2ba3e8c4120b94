/** A result in the deal of the day, as a line for a friend. It tells nothing of the cards. */

import { copyFrom } from "../../lib/clipboard.js";
import { dateInWords } from "../../lib/dates.js";
import { make, onPress } from "../../lib/dom.js";
import { counted, signed } from "../../lib/numbers.js";

/** @import {DayResult} from "./types.js" */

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
