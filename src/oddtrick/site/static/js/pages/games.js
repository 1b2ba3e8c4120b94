/** The all-games page: narrows the list by players, time and difficulty. */

import { find, findAll } from "../lib/dom.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLFormElement} */
  const filters = find("#filters");

  function narrow() {
    const wanted = new FormData(filters);
    const [players, minutes] = [Number(wanted.get("players")), Number(wanted.get("minutes"))];
    const difficulty = wanted.get("difficulty");
    for (const tile of findAll(".tiles > li")) {
      const game = tile.dataset;
      tile.hidden = Boolean(
        (players && (players < Number(game.fewest) || players > Number(game.most))) ||
          (minutes && Number(game.minutes) > minutes) ||
          (difficulty && game.difficulty !== difficulty),
      );
    }
    const count = findAll(".tiles > li:not([hidden])").length;
    const none = "No game fits all of that. Try setting one choice to Any.";
    find("#matches").textContent = count ? `${count} ${count === 1 ? "game" : "games"}` : none;
  }

  filters.addEventListener("change", narrow);
  addEventListener("pageshow", narrow, { signal });
  narrow();
}
