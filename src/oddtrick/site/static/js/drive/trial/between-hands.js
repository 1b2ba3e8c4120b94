/** A trial drive's page: it has the last hand scored, shows the room, and leads to the next. */

import { find, onPress } from "../../lib/dom.js";
import { goToTable } from "../../table/credentials.js";
import { asApiError, ask, showTrouble } from "../../transport/api.js";
import { findOrganiserKey } from "../keys.js";
import { driveId, later } from "../polling.js";
import { drawTrial } from "./drawing.js";

/** @import {TrialRoom} from "../../transport/types.js" */

const RETRY_MS = 2000;

/** @param {string} reason */
function showObstacle(reason) {
  find("#obstacle span").textContent = reason;
  find("#obstacle").hidden = !reason;
  find("#evening").hidden = Boolean(reason);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {TrialRoom | null} */
  let shown = null;
  /** @type {number | undefined} */
  let retry;

  /** @param {TrialRoom} trial */
  function draw(trial) {
    const first = shown === null;
    shown = trial;
    showObstacle(trial.discarded ? "This drive has been deleted." : "");
    if (trial.discarded) return;
    drawTrial(trial);
    if (first) find("#play").focus({ preventScroll: true });
  }

  /** Gives the credentials for the hand on show, unless another tab has played it meanwhile. */
  async function catchUp() {
    clearTimeout(retry);
    try {
      const token = await findOrganiserKey(driveId());
      if (!token)
        return showObstacle("This drive can be played only in the browser that started it.");
      /** @type {TrialRoom} */
      const trial = await ask(`drives/${driveId()}/trial`, {}, { token });
      if (signal.aborted) return;
      const expected = shown?.hand === trial.hand;
      if (!shown || trial.version >= shown.version) draw(trial);
      return expected && trial.my_table && { id: trial.my_table.id, token };
    } catch (error) {
      const refusal = asApiError(error);
      if (!refusal.passing) return showObstacle(refusal.message);
      showTrouble(refusal.message);
      retry = later(RETRY_MS, signal, catchUp);
    }
  }

  onPress(find("#play"), async () => {
    const credentials = await catchUp();
    if (credentials) goToTable(credentials);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  catchUp();
}
