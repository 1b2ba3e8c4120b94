/** Erasing progress, by Reset or by unticking the box, and the Undo that follows either. */

import { make, onPress } from "../../lib/dom.js";
import { mergeProgress } from "./merge.js";
import { change, erase, keepForGood, kept } from "./store.js";

/** @import {Progress} from "./types.js" */

const undo = make("button", { type: "button" }, "Undo");

/** @type {{progress: Progress, wasKept: boolean}[]} more than one if it was erased again */
let erasures = [];
/** @type {HTMLElement | undefined} */
let pressed;

/**
 * @param {HTMLElement} control what was pressed, to which Undo returns the focus
 * @param {HTMLElement} note where to offer Undo
 * @param {boolean} keeping whether what follows is to be kept for good
 */
export function eraseWithUndo(control, note, keeping) {
  if (!undo.isConnected) erasures = [];
  erasures.push({ wasKept: kept, progress: erase(keeping) });
  pressed = control;
  undo.parentElement?.replaceChildren();
  note.replaceChildren("Your progress is erased. ", undo);
}

onPress(undo, () => {
  for (const { progress, wasKept } of erasures.splice(0)) {
    change((mine) => mergeProgress(mine, progress));
    if (wasKept) keepForGood();
  }
  undo.parentElement?.replaceChildren("Your progress is back.");
  pressed?.focus();
});
