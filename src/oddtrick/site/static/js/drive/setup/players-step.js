/** The first step: who is playing. */

import { find, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { addTypedNames, hasTypedNames } from "./adding.js";
import { setPlayers } from "./changes.js";
import { chosen, draft, isInPairs } from "./draft.js";
import { playersOrder, roomInWords } from "./order.js";
import { categories, drawList, drawRemarks, isNamesake } from "./player-list.js";
import { hideReading } from "./reading.js";

onPress(find("#remove-all"), () => {
  hideReading();
  setPlayers([], "Removed everybody.");
  find("#names").focus();
});

function categoriesInWords() {
  const counts = [...categories(), ""].flatMap((name) => {
    const count = draft.players.filter(({ category }) => category === name).length;
    return count ? [`${name || "No category"}: ${count}`] : [];
  });
  return `${counts.join(". ")}.`;
}

/** @type {import("./steps.js").Step} */
export const playersStep = {
  order: () => (draft.players.length ? playersOrder() : null),

  draw() {
    const some = draft.players.length > 0;
    find("#listed").hidden = !some && find("#reading").hidden;
    find("#players-end").hidden = !some;
    find("#add-names").classList.toggle("primary", !some);
    find("#names-label").textContent = some ? "Anybody else?" : "";
    find("#categories").hidden = !chosen("categories");
    find("#category-counts").textContent = categoriesInWords();
    find("#pins").hidden = !chosen("pins");
    drawList();
  },

  drawPlan(plan) {
    drawRemarks(plan);
    const namesakes = plan?.players.filter(({ name }, at) => isNamesake(draft.players[at], name));
    const repeats = namesakes?.length;
    const text = [
      plan ? roomInWords(plan) : `${counted(draft.players.length, "player")} so far.`,
      isInPairs() && draft.players.length > 1 && "Partners are listed together.",
      repeats && `${repeats === 1 ? "One name is" : `${repeats} names are`} repeated: see below.`,
    ];
    const [line, words] = [find("#head-count"), text.filter(Boolean).join(" ")];
    if (line.textContent !== words) line.textContent = words;
  },

  // Names left in the box would otherwise be left out.
  isReady() {
    if (!hasTypedNames() && draft.players.length) return true;
    addTypedNames();
    return false;
  },
};
