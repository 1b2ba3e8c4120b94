/** The key that a table's link holds once a guest has been removed. It travels in the query. */

export const keyInAddress = () => new URLSearchParams(location.search).get("invitation");

/** @param {string | null | undefined} key */
export const queryFor = (key) => (key ? `?${new URLSearchParams({ invitation: key })}` : "");
