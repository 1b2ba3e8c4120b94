/**
 * The site's addresses. It may be served under a sub-path, so no script uses one as it stands.
 *
 * On a static host each page is a folder, and all drives share one set of them (`site/prerender.py`).
 * There, `/d/abc/desk` is at `d/DRIVE/desk/?drive=abc`.
 */

// On a static host, the scripts are one folder deeper (`tools/site/release.py`).
const ROOT = new URL("../../../", import.meta.url).pathname.replace(/release-\w{12}\/$/, "");
const ANY_DRIVE = "DRIVE";
const DRIVE_PAGE = /^\/d\/([^/]+)/;
const NOT_A_PAGE = /^\/api\/|\./;

export const isPrerendered = () => "prerendered" in document.documentElement.dataset;

/** @param {string} path from the site's root, such as `/learn` */
export function address(path) {
  const { pathname, searchParams, hash } = new URL(path, location.origin);
  if (!isPrerendered() || NOT_A_PAGE.test(pathname)) return ROOT + path.slice(1);
  const drive = pathname.match(DRIVE_PAGE)?.[1];
  if (drive) searchParams.set("drive", drive);
  const folder = pathname.replace(DRIVE_PAGE, `/d/${ANY_DRIVE}`).replace(/\/?$/, "/");
  return ROOT + folder.slice(1) + `?${searchParams}`.replace(/^\?$/, "") + hash;
}

/**
 * The reverse of `address`, without the query.
 * @param {{pathname: string, search: string}} url one on this site
 */
export function pathOf({ pathname, search }) {
  const path = pathname.slice(ROOT.length - 1);
  if (!isPrerendered()) return path;
  const drive = encodeURIComponent(new URLSearchParams(search).get("drive") ?? ANY_DRIVE);
  return path.replace(DRIVE_PAGE, `/d/${drive}`).replace(/\/(index\.html)?$/, "") || "/";
}

/** This page's path, from the site's root. */
export const currentPath = () => pathOf(location);

/** A drive's page that was rendered ahead of time has links to no drive in particular. */
export function fillInDriveLinks() {
  const drive = currentPath().match(DRIVE_PAGE)?.[1];
  if (!drive || !isPrerendered()) return;
  for (const link of document.querySelectorAll("a")) {
    if (link.getAttribute("href")?.includes(ANY_DRIVE))
      link.href = address((pathOf(link) + link.search).replace(ANY_DRIVE, drive));
  }
}
