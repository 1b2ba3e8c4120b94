/** Saving the whole match as a file, which the page for deal files opens. */

import { find, onPress } from "../lib/dom.js";
import { downloadJson } from "../lib/download.js";
import { asApiError, askTable } from "../transport/api.js";
import { connection } from "./play.js";

const note = find("#save-note");

onPress(find("#save-game"), async () => {
  if (!connection.ticket) return;
  try {
    const { record, seat, levels } = await askTable(connection.ticket, "deal");
    const name = downloadJson(record.game, { ...record, seat, ...(levels && { levels }) });
    note.textContent = `Look for ${name} in your downloads.`;
  } catch (error) {
    note.textContent = asApiError(error).message;
  }
});
find("#settings").addEventListener("close", () => note.replaceChildren());
