/** The page that starts a game against the computer. */

import { find } from "../lib/dom.js";
import { goToTable, ticketFor } from "../table/credentials.js";
import { keptLevels, showLevels } from "../table/levels.js";
import { checkOwnGame } from "../table/unfinished/own-games.js";
import { ask } from "../transport/api.js";
import { game, onSubmit } from "./rules-form.js";

const ticket = ticketFor(game);

onSubmit(async (options) => {
  await checkOwnGame(ticketFor(game)); // the new table takes its place
  return ask("tables", { game, options, levels: keptLevels() });
}, goToTable);

find("#resume").hidden = !ticket;
find("#resume .button").addEventListener("click", (event) => {
  event.preventDefault();
  if (ticket) goToTable(ticket);
});
addEventListener("pageshow", () => showLevels(keptLevels()));
