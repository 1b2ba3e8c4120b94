/** The page that lists every unfinished game. */

import { find, make, onPress, unseen } from "../lib/dom.js";
import { allOwnCredentials } from "../table/credentials.js";
import {
  addressOf,
  checkOwnGame,
  listGame,
  nameOf,
  onUnfinished,
  unfinishedGames,
  unlistGame,
} from "../table/unfinished.js";
import { unfinishedTile } from "./unfinished-tile.js";

/** @import {Unfinished} from "../table/unfinished.js" */

/** @param {Unfinished} game */
function remove(game) {
  const note = find("#removed");
  const undo = make("button", { type: "button" }, "Undo");
  onPress(undo, () => {
    listGame(game);
    draw();
    note.replaceChildren();
    find(`a[href="${addressOf(game)}"]`).focus();
  });
  unlistGame(game.id);
  draw();
  note.replaceChildren(`Removed “${nameOf(game)}”. `, undo);
  undo.focus();
}

/**
 * @param {Unfinished} game
 * @param {boolean} removable
 */
function row(game, removable) {
  const button = make("button", { type: "button" }, "Remove", unseen(` ${nameOf(game)}`));
  onPress(button, () => remove(game));
  return unfinishedTile(game, "h2", ...(removable ? [button] : []));
}

function draw() {
  // The latest table of each game is the one that its page leads back to, so it stays.
  const current = allOwnCredentials().map(({ id }) => id);
  const rows = unfinishedGames().map((game) => row(game, !current.includes(game.id)));
  find("#unfinished").replaceChildren(...rows);
  find("#none").hidden = rows.length > 0;
}

/** @param {AbortSignal} signal */
export async function start(signal) {
  await Promise.all(allOwnCredentials().map(checkOwnGame));
  onUnfinished(draw, signal);
}
