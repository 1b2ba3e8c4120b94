/** Whether the player is new to whist, and so is offered the first lesson. */

import { settings } from "../lib/settings.js";
import { load, save } from "../lib/storage.js";

let welcomed = false;

/** Finishing a deal, or doing without the beginner's settings, shows that they are not. */
export function isNew() {
  const outgrown = load("learnt") || settings.teach === "never" || settings.wording === "club";
  return !(welcomed || load("welcomed") || outgrown);
}

export function stopBeingNew() {
  welcomed = true;
  save("welcomed", {});
}
