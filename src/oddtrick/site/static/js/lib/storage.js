/** The browser's own storage. It may be blocked, full or damaged, and play must go on. */

const FORMAT = 1;

/** @typedef {"localStorage" | "sessionStorage"} Place the second lasts only as long as the tab */

/**
 * What was stored under `name`, or null if that cannot be read. Callers check its fields.
 * @param {string} name
 * @param {Place} [place]
 * @returns {Record<string, any> | null}
 */
export function load(name, place = "localStorage") {
  try {
    const stored = JSON.parse(window[place].getItem(`oddtrick.${name}`) ?? "null");
    return stored?.format === FORMAT ? stored : null;
  } catch {
    return null;
  }
}

/**
 * Store `value`, or erase the entry if it is null. Returns whether that worked.
 * @param {string} name
 * @param {object | null} value
 * @param {Place} [place]
 */
export function save(name, value, place = "localStorage") {
  try {
    const key = `oddtrick.${name}`;
    if (value) window[place].setItem(key, JSON.stringify({ ...value, format: FORMAT }));
    else window[place].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Call `listener` when another tab changes the entry.
 * @param {string} name
 * @param {() => void} listener
 */
export function watch(name, listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key === `oddtrick.${name}`) listener();
  });
}
