/** How a player chooses to keep their progress: a checkbox for any page, and one offer. */

import { make, onPress, write } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";
import { eraseWithUndo } from "./erase.js";
import { keepForGood, kept, noteOffered, offered, onProgress, storageFailed } from "./store.js";

const FAILED = "This browser will not store it, so it may be lost when you leave this page.";
const KEPT = "It never leaves this browser. Unticking erases it.";
const UNKEPT = "Without this, it lasts for this visit, until you close Oddtrick's tabs.";

export function keepBox() {
  const box = make("input", { type: "checkbox", autocomplete: "off" });
  const note = make("p", { class: "small", "aria-live": "polite" });
  const erased = make("p", { "aria-live": "polite" });
  box.addEventListener("change", () =>
    box.checked ? keepForGood() : eraseWithUndo(box, erased, false),
  );
  onProgress(() => {
    box.checked = kept;
    write(note, storageFailed ? FAILED : kept ? KEPT : UNKEPT);
  });
  const label = make("label", { class: "check" }, box, " Keep my progress in this browser");
  return make("div", { class: "keep-box" }, label, note, erased);
}

/**
 * For when the player has done something worth keeping. It asks once in a visit, and never after a No.
 * @param {HTMLElement} holder
 */
export function offerToKeep(holder) {
  if (kept || offered || load("keep-declined")) return;
  noteOffered();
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
    keepForGood();
    answer(kept ? "Your progress is kept, in this browser only." : FAILED);
  });
  onPress(no, () => {
    save("keep-declined", {});
    answer("Your progress lasts for this visit only.");
  });
  // The box may be ticked instead, here or in another tab.
  onProgress(() => kept && yes.isConnected && holder.replaceChildren());
  holder.replaceChildren(words, make("span", {}, yes, no));
}
