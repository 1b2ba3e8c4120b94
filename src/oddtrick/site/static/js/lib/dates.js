/** Calendar dates, written like 2027-01-31. */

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
