/** The room's display, for a projector. It only reads. */

import { find, onPress, write } from "../../lib/dom.js";
import { LiveDrive } from "../live.js";
import { trumpsName } from "../words.js";
import { keepCode } from "./code.js";
import { drawFrame, drawLines, handOf } from "./frame.js";
import { Pager } from "./pager.js";
import { leaderPanels, mainPanels, notes } from "./panels.js";
import { keepAwake, offerFullScreen } from "./screen.js";
import { keepTime } from "./timer.js";

/** @import {DisplayView} from "../types.js" */

/** @type {Record<string, number>} a presenter's clicker sends the last two */
const TURNS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };

const leaders = new Pager(find("#leaders"));
const panels = new Pager(find("#panels"), (pages) => {
  find("#hold").hidden = find("#turn").hidden = pages < 2;
});

/** @param {DisplayView} view */
function draw(view) {
  drawFrame(view);
  write("#title", view.title);
  drawCall(view);
  drawLines("#notes", notes(view));
  leaders.show(leaderPanels(view), view.hand);
  panels.show(mainPanels(view), view.hand);
  drawHold();
}

/** @param {DisplayView} view */
function drawCall(view) {
  const { finished, at_interval, trumps } = view;
  write("#hand", finished ? "Thank you for playing" : at_interval ? "Interval" : handOf(view));
  write("#trumps-are", at_interval ? `Next, hand ${view.hand}` : trumps ? "Trumps" : "");
  write("#trumps", trumpsName(trumps));
  find("#trumps-card").hidden = finished;
  find("#trumps-card").dataset.suit = trumps ?? "";
  if (trumps) find("#pip use").setAttribute("href", `#card-pip-${trumps}`);
}

function drawHold() {
  write("#hold", panels.held ? "Turn pages again" : "Hold this page");
}

onPress(find("#hold"), () => {
  panels.held = !panels.held;
  drawHold();
});
find("#turn").addEventListener("click", () => panels.turn(1));
document.addEventListener("keydown", ({ key, altKey, metaKey, ctrlKey }) => {
  if (key in TURNS && !(altKey || metaKey || ctrlKey)) panels.turn(TURNS[key]);
});

const live = new LiveDrive("", draw);
keepTime(() => live);
keepCode();
keepAwake();
offerFullScreen(find("#full-screen"));
