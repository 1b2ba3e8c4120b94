/** The menu works without this. */

import { find } from "./dom.js";

/**
 * The drawer covers the page, so it must not stay open when Tab goes on to what is beneath.
 * @param {AbortSignal} signal
 */
export function closeMenuOnLeaving(signal) {
  const menu = find("#menu");
  const closeIfOutside = () => {
    if (menu.popover && !menu.matches(":focus-within")) menu.togglePopover(false);
  };
  addEventListener("keyup", ({ key }) => key === "Tab" && closeIfOutside(), { signal });
}
