/** Figures, as the pages write them. */

/**
 * @param {number} value
 * @param {number} digits
 * @param {boolean} [withPlus]
 */
export function written(value, digits, withPlus) {
  const size = Math.abs(value).toFixed(digits);
  if (Number(size) === 0) return size;
  return (value < 0 ? "−" : withPlus ? "+" : "") + size;
}

/** @param {number} value */
export const signed = (value) => written(value, 1, true);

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
export const onAClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
