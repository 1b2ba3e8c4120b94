/** The table page. Each module imported here looks after its own controls. */

import { createProgressPanel } from "../study/progress/panel.js";
import { followAddress } from "../table/deal-links.js";
import { connection, onFeed } from "../table/play.js";
import "../table/actions.js";
import "../table/after-deal.js";
import "../table/participants/main.js";
import "../drive/trial/at-table.js";
import "../table/first-lesson.js";
import "../table/keys.js";
import "../table/narration.js";
import "../table/save-game.js";
import { startSettingsPanel } from "../table/settings-panel.js";
import "../table/tabs.js";
import "../table/unfinished/at-table.js";

document.documentElement.classList.add("scripted");
startSettingsPanel();
onFeed(createProgressPanel());
followAddress().then((note) => connection.start(note));
