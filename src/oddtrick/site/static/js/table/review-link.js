/** Links to the review of a finished deal. */

import { keptSide } from "./credentials.js";

/** @import {PlayedDeal} from "./types.js" */

/**
 * @param {HTMLElement} link
 * @param {PlayedDeal} played
 */
export function linkToReview(link, { deal, seat = "", levels }) {
  const parts = new URLSearchParams({ deal, seat, ...levels });
  if (keptSide()?.purpose === "shared") parts.set("with", "friends");
  if (keptSide()?.purpose === "drive") parts.set("in", "drive");
  link.setAttribute("href", `/review#${parts}`);
  return link;
}
