/** Numbers and dates, as the pages write them. A date is passed around as 2027-01-31. */

const MINUTE_MS = 60_000;

/** The player's own date, wherever they are. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS).toJSON().slice(0, 10);
}

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

/** @param {string} date */
export function dateInWords(date) {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/**
 * @param {number} value
 * @param {number} digits
 * @param {boolean} [withPlus]
 */
export function formatNumber(value, digits, withPlus) {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return (value < 0 ? "−" : withPlus ? "+" : "") + size;
}

/** @param {number} value */
export const signed = (value) => formatNumber(value, 1, true);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * 4:05.
 * @param {number} seconds
 */
export const formatClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
