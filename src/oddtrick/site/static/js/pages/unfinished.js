/** The page that lists every unfinished game. */

import { find, make, onPress, unseen } from "../lib/dom.js";
import { counted } from "../lib/format.js";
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

/** @import {Unfinished} from "../table/unfinished.js" */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Unfinished} game */
function progressOf({ side, deals, cards }) {
  if (side?.date && !cards) return "Your score has yet to be worked out";
  const facts = [
    deals && `${counted(deals, "deal")} played`,
    cards && `${counted(cards, "card")} in your hand`,
  ];
  return facts.filter(Boolean).join(", ");
}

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
  const which = () => unseen(` ${nameOf(game)}`);
  const link = make("a", { class: "button primary", href: addressOf(game) }, "Carry on", which());
  const button = make("button", { type: "button" }, "Remove", which());
  onPress(button, () => remove(game));
  const facts = [progressOf(game), WHEN.format(game.at)].filter(Boolean).join(" · ");
  return make(
    "li",
    {},
    make("h2", {}, nameOf(game)),
    make("p", { class: "facts" }, facts),
    make("p", { class: "button-row" }, link, removable && button),
  );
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
