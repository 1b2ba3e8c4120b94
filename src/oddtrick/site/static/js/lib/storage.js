/** The browser's own storage. It may be blocked, full or damaged, and play must go on. */

const FORMAT = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area the second lasts only as long as the tab */

/**
 * What was stored under `name`, or null if that cannot be read. Callers check its fields.
 * @param {string} name
 * @param {Area} [area]
 * @returns {Record<string, any> | null}
 */
export function load(name, area = "localStorage") {
  try {
    const stored = JSON.parse(window[area].getItem(`oddtrick.${name}`) ?? "null");
    return stored?.format === FORMAT ? stored : null;
  } catch {
    return null;
  }
}

/**
 * Store `value`, or erase the entry if it is null. Returns whether that worked.
 * @param {string} name
 * @param {object | null} value
 * @param {Area} [area]
 */
export function save(name, value, area = "localStorage") {
  try {
    const key = `oddtrick.${name}`;
    if (value) window[area].setItem(key, JSON.stringify({ ...value, format: FORMAT }));
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Call `listener` when another tab changes the entry.
 * @param {string} name
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watch(name, listener, signal) {
  const keys = [null, `oddtrick.${name}`];
  addEventListener("storage", ({ key }) => keys.includes(key) && listener(), { signal });
}
