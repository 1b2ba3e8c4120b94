/** The first step: who is playing. */

import { find, onPress } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { chosen, isInPairs, roomInWords } from "./form.js";
import { hideReading } from "./import-report.js";
import { createNameImport } from "./name-import.js";
import { createPlayerList, isDuplicateName } from "./player-list.js";

/** @import {Draft} from "./draft.js" */
/** @import {Step} from "./main.js" */

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Step}
 */
export function createPlayersStep(draft, signal) {
  const { hasTypedNames, addTypedNames } = createNameImport(draft, signal);
  const { categories, drawList, drawRemarks } = createPlayerList(draft);

  onPress(find("#remove-all"), () => {
    hideReading();
    draft.setPlayers([], "Removed everybody.");
    find("#names").focus();
  });

  function categoriesInWords() {
    const counts = [...categories(), ""].flatMap((name) => {
      const count = draft.players.filter(({ category }) => category === name).length;
      return count ? [`${name || "No category"}: ${count}`] : [];
    });
    return `${counts.join(". ")}.`;
  }

  return {
    request: () => (draft.players.length ? draft.playersRequest() : null),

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

    drawPreview(plan) {
      drawRemarks(plan);
      const namesakes = plan?.players.filter(({ name }, at) =>
        isDuplicateName(draft.players[at], name),
      );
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
}
