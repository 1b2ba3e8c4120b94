/** QR codes that hold a token, and so come in an answer and not from an address of their own. */

/** @param {string} drawing an SVG, from the server */
export const drawn = (drawing) =>
  new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
