/** The site's addresses. It may be served under a sub-path, so no script uses one as it stands. */

const ROOT = new URL("../../../", import.meta.url).pathname;

/** @param {string} path from the site's root, such as `/learn` */
export const address = (path) => ROOT + path.slice(1);

/** This page's path, from the site's root. */
export const currentPath = () => location.pathname.slice(ROOT.length - 1);

/**
 * Every change of page by a script comes here.
 * @param {string} path from the site's root
 */
export function goTo(path, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](address(path));
}
