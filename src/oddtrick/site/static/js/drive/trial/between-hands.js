/** The page of a trial drive: it has the last hand scored, shows the room, and leads to the next. */

import { find, onPress } from "../../lib/dom.js";
import { goToTable } from "../../table/credentials.js";
import { asApiError, ask, showTrouble } from "../../transport/api.js";
import { organisersKey } from "../keys.js";
import { driveId } from "../live.js";
import { drawNews } from "./news.js";
import { drawSheets } from "./sheets.js";
import { drawTables } from "./tables.js";

/** @import {Trial} from "./types.js" */

const RETRY_MS = 2000;

/** @type {Trial | null} */
let shown = null;
/** @type {number | undefined} */
let retry;

/** @param {string} reason */
function obstruct(reason) {
  find("#obstacle span").textContent = reason;
  find("#obstacle").hidden = !reason;
  find("#evening").hidden = Boolean(reason);
}

/** @param {Trial} trial */
function draw(trial) {
  const first = shown === null;
  shown = trial;
  obstruct(trial.discarded ? "This drive has been deleted." : "");
  if (trial.discarded) return;
  drawNews(trial);
  drawTables(trial);
  drawSheets(trial);
  if (first) find("#play").focus({ preventScroll: true });
}

/** Returns the ticket for the hand on show, unless another tab has played it meanwhile. */
async function catchUp() {
  clearTimeout(retry);
  try {
    const token = await organisersKey(driveId());
    if (!token) return obstruct("This drive can be played only in the browser that started it.");
    /** @type {Trial} */
    const trial = await ask(`drives/${driveId()}/trial`, {}, { token });
    const expected = shown?.hand === trial.hand;
    if (!shown || trial.version >= shown.version) draw(trial);
    return expected && trial.my_table && { id: trial.my_table.id, token };
  } catch (error) {
    const refusal = asApiError(error);
    if (!refusal.passing) return obstruct(refusal.message);
    showTrouble(refusal.message);
    retry = setTimeout(catchUp, RETRY_MS);
  }
}

onPress(find("#play"), async () => {
  const ticket = await catchUp();
  if (ticket) goToTable(ticket);
});
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
