/** The table page. */

import { watchStartUp } from "../browser/home.js";
import { addTrialDrive } from "../drive/trial/at-table.js";
import { isPrerendered } from "../lib/addresses.js";
import { find } from "../lib/dom.js";
import { createProgressPanel } from "../study/progress/panel.js";
import { addAfterDeal } from "../table/after-deal.js";
import { addControls } from "../table/controls.js";
import { addNarration } from "../table/narration.js";
import { offerCourse, offerUnfinishedGame } from "../table/notices.js";
import { addPanels } from "../table/panels.js";
import { addSharedTable } from "../table/participants/shared-table.js";
import { keepCopyOfTable, showCopyOfTable } from "../table/saved-table.js";
import { addSecondOpinions } from "../table/second-opinions.js";
import { startSettingsPanel } from "../table/settings-panel.js";
import { addSideTables, playDealInAddress } from "../table/side-tables.js";
import { createTable } from "../table/table.js";
import { showWaitingQuiz } from "../table/waiting-quiz.js";

/**
 * On the static site, the first feed may be seconds away.
 * @param {import("../table/table.js").Table} table
 */
function fillTheWait(table) {
  let isRunning = false;
  watchStartUp(({ stage }) => (isRunning ||= stage === "ready"), table.signal);
  if (isRunning || showCopyOfTable(table)) find("#quiz").remove();
  else showWaitingQuiz(table);
  keepCopyOfTable(table);
}

/** @param {AbortSignal} signal */
export async function start(signal) {
  const table = createTable(document.body, signal);
  addControls(table, addNarration(table));
  addPanels(table);
  addSideTables(table);
  addAfterDeal(table);
  addSecondOpinions(table);
  addSharedTable(table);
  addTrialDrive(table);
  table.onFeed(createProgressPanel(signal));
  offerCourse(table);
  offerUnfinishedGame(table);
  startSettingsPanel(signal);
  if (isPrerendered()) fillTheWait(table);
  await table.connection.start(await playDealInAddress(table));
}
