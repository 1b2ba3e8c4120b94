/** The page that starts a game against the computer. */

import { find } from "../lib/dom.js";
import { credentialsFor, goToTable } from "../table/credentials.js";
import { createLevelPicker } from "../table/levels.js";
import { createRulesForm } from "../table/rules-form.js";
import { checkOwnGame } from "../table/unfinished.js";
import { ask } from "../transport/api.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const levels = createLevelPicker(document.body);
  const { game, onSubmit } = createRulesForm(signal);
  const credentials = credentialsFor(game);

  onSubmit(async (options) => {
    await checkOwnGame(credentialsFor(game)); // the new table takes its place
    return ask("tables", { game, options, levels: levels.forNewTable() });
  }, goToTable);

  find("#resume").hidden = !credentials;
  find("#resume .button").addEventListener("click", (event) => {
    event.preventDefault();
    if (credentials) goToTable(credentials);
  });
  addEventListener("pageshow", () => levels.show(levels.forNewTable()), { signal });
}
