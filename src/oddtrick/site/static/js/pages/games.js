/** The games page: the latest unfinished games, then all, narrowed by players, time and difficulty. */

import { find, findAll } from "../lib/dom.js";
import { onUnfinished, unfinishedGames } from "../table/unfinished.js";
import { unfinishedTile } from "./unfinished-tile.js";

const MOST_SHOWN = 3;

function drawUnfinished() {
  const games = unfinishedGames();
  const tiles = games.slice(0, MOST_SHOWN).map((game) => unfinishedTile(game, "h3"));
  find("#unfinished").replaceChildren(...tiles);
  find("#carry-on-with").hidden = !games.length;
  find("#more-unfinished").hidden = games.length <= MOST_SHOWN;
  find("#more-unfinished a").textContent = `All ${games.length} unfinished games`;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLFormElement} */
  const filters = find("#filters");

  function narrow() {
    const wanted = new FormData(filters);
    const [players, minutes] = [Number(wanted.get("players")), Number(wanted.get("minutes"))];
    const difficulty = wanted.get("difficulty");
    for (const tile of findAll("#games > li")) {
      const game = tile.dataset;
      tile.hidden = Boolean(
        (players && (players < Number(game.fewest) || players > Number(game.most))) ||
          (minutes && Number(game.minutes) > minutes) ||
          (difficulty && game.difficulty !== difficulty),
      );
    }
    const count = findAll("#games > li:not([hidden])").length;
    const none = "No game fits all of that. Try setting one choice to Any.";
    find("#matches").textContent = count ? `${count} ${count === 1 ? "game" : "games"}` : none;
  }

  filters.addEventListener("change", narrow);
  addEventListener("pageshow", narrow, { signal });
  narrow();
  onUnfinished(drawUnfinished, signal);
}
