/** The table page. Each module imported here looks after its own controls. */

import { followAddress } from "./deal-links.js";
import { connection } from "./play.js";
import "./actions.js";
import "./after-deal.js";
import "./company/main.js";
import "./drive/trial/at-table.js";
import "./first-lesson.js";
import "./keys.js";
import "./narration.js";
import "./progress/panel.js";
import "./save-game.js";
import "./settings-panel.js";
import "./tabs.js";
import "./unfinished/at-table.js";

document.documentElement.classList.add("scripted");
followAddress().then((note) => connection.start(note));
