/** Saving the whole match as a file, which the page for deal files opens. */

import { find, onPress } from "./dom.js";
import { downloadJson } from "./download.js";
import { connection } from "./play.js";
import { askTable, asRefusal } from "./server.js";

const note = find("#save-note");

onPress(find("#save-game"), async () => {
  if (!connection.ticket) return;
  try {
    const { record, seat, levels } = await askTable(connection.ticket, "deal");
    const name = downloadJson(record.game, { ...record, seat, ...(levels && { levels }) });
    note.textContent = `Look for ${name} in your downloads.`;
  } catch (error) {
    note.textContent = asRefusal(error).message;
  }
});
find("#settings").addEventListener("close", () => note.replaceChildren());
