/** Links to the review of a finished deal. */

import { findAll } from "./dom.js";
import { isFleeting, onProgress } from "./progress/store.js";
import { keptSide } from "./tickets.js";

/** @import {PlayedDeal} from "./types.js" */

/**
 * Leaving the page would lose progress that lives only in it, so the link then opens beside it.
 * @param {HTMLElement} link
 */
function aim(link) {
  link.setAttribute("target", isFleeting() ? "_blank" : "_self");
  link.title = isFleeting() ? "Opens in a new tab" : "";
}

/**
 * @param {HTMLElement} link
 * @param {PlayedDeal} played
 */
export function linkToReview(link, { deal, seat = "", levels }) {
  const parts = new URLSearchParams({ deal, seat, ...levels });
  if (keptSide()?.purpose === "shared") parts.set("with", "friends");
  if (keptSide()?.purpose === "drive") parts.set("in", "drive");
  link.setAttribute("href", `/review#${parts}`);
  aim(link);
  return link;
}

onProgress(() => findAll("a[href^='/review'], #panel-progress a").forEach(aim));
