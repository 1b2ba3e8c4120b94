/** The page that starts a game against the computer. */

import { find } from "./dom.js";
import { keptLevels, showLevels } from "./levels.js";
import { game, onSubmit } from "./rules-form.js";
import { ask } from "./server.js";
import { goToTable, ticketFor } from "./tickets.js";
import { checkOwnGame } from "./unfinished/own-games.js";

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
