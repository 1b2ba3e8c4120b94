/** How a player chooses to keep their progress: a checkbox for any page, one offer, and Undo. */

import { make, onPress, write } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";
import { progressStore } from "./store.js";

const FAILED = "This browser will not store it, so it may be lost when you leave this page.";
const KEPT = "It never leaves this browser. Unticking erases it.";
const UNKEPT = "Without this, it lasts for this visit, until you close Oddtrick's tabs.";

/**
 * Erase progress, by Reset or by unticking the box.
 * @param {HTMLElement} control what was pressed, to which Undo returns the focus
 * @param {HTMLElement} note where to offer Undo
 * @param {boolean} keeping whether what follows is to be kept for good
 */
export function eraseWithUndo(control, note, keeping) {
  const earlierNote = document.querySelector("#undo-erase")?.parentElement;
  progressStore().erase(keeping, Boolean(earlierNote));
  earlierNote?.replaceChildren();
  const undo = make("button", { type: "button", id: "undo-erase" }, "Undo");
  note.replaceChildren("Your progress is erased. ", undo);
  onPress(undo, () => {
    progressStore().undoErase();
    note.replaceChildren("Your progress is back.");
    control.focus();
  });
}

export function keepBox() {
  const store = progressStore();
  const box = make("input", { type: "checkbox", autocomplete: "off" });
  const note = make("p", { class: "small", "aria-live": "polite" });
  const erased = make("p", { "aria-live": "polite" });
  box.addEventListener("change", () =>
    box.checked ? store.keepForGood() : eraseWithUndo(box, erased, false),
  );
  store.subscribe(() => {
    box.checked = store.kept;
    write(note, store.storageFailed ? FAILED : store.kept ? KEPT : UNKEPT);
  });
  const label = make("label", { class: "check" }, box, " Keep my progress in this browser");
  return make("div", { class: "keep-box" }, label, note, erased);
}

/**
 * For when the player has done something worth keeping. It asks once in a visit, and never after a No.
 * @param {HTMLElement} holder
 */
export function offerToKeep(holder) {
  const store = progressStore();
  if (store.kept || store.offered || load("keep-declined")) return;
  store.noteOffered();
  const question = "Keep your progress for next time?";
  const words = make("span", { role: "status", tabindex: "-1" }, question);
  const yes = make("button", { type: "button" }, "Keep it");
  const no = make("button", { type: "button" }, "No thanks");
  /** @param {string} text */
  const answer = (text) => {
    words.textContent = text;
    holder.replaceChildren(words);
    words.focus({ preventScroll: true });
  };
  onPress(yes, () => {
    store.keepForGood();
    answer(store.kept ? "Your progress is kept, in this browser only." : FAILED);
  });
  onPress(no, () => {
    save("keep-declined", {});
    answer("Your progress lasts for this visit only.");
  });
  // The box may be ticked instead, here or in another tab.
  store.subscribe(() => store.kept && yes.isConnected && holder.replaceChildren());
  holder.replaceChildren(words, make("span", {}, yes, no));
}
