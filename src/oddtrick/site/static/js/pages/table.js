/** The table page. */

import { addTrialDrive } from "../drive/trial/at-table.js";
import { createProgressPanel } from "../study/progress/panel.js";
import { addAfterDeal } from "../table/after-deal.js";
import { addControls } from "../table/controls.js";
import { addNarration } from "../table/narration.js";
import { offerFirstLesson, offerUnfinishedGame } from "../table/notices.js";
import { addPanels } from "../table/panels.js";
import { addSharedTable } from "../table/participants/shared-table.js";
import { startSettingsPanel } from "../table/settings-panel.js";
import { addSideTables, playDealInAddress } from "../table/side-tables.js";
import { createTable } from "../table/table.js";

/** @param {AbortSignal} signal */
export async function start(signal) {
  const table = createTable(document.body, signal);
  addControls(table, addNarration(table));
  addPanels(table);
  addSideTables(table);
  addAfterDeal(table);
  addSharedTable(table);
  addTrialDrive(table);
  table.onFeed(createProgressPanel(signal));
  offerFirstLesson(table);
  offerUnfinishedGame(table);
  startSettingsPanel(signal);
  await table.connection.start(await playDealInAddress(table));
}
