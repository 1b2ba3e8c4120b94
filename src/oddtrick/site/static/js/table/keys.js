/** Single keys: the narrated deal's arrows, and letters that act or read the table out. */

import { settings } from "../lib/settings.js";
import { answer } from "../lib/speech.js";
import { askForHint, askTheExpert, takeBack } from "./actions.js";
import { isWatching, narratedScene, step } from "./narration.js";
import { connection, presenter, trickWord } from "./play.js";
import { aside } from "./stage/coach.js";
import { readOut } from "./stage/read-out.js";

const OF_MY_CARDS = /^[ASHDCEU?]$/;

document.addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).closest("input, select, dialog");
  if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (isWatching() && by) return step(by);

  const key = event.key.toUpperCase();
  const scene = isWatching() ? narratedScene() : presenter.board.scene;
  if (!settings.keys || !scene || event.repeat) return;
  if (connection.side?.purpose === "watch" && OF_MY_CARDS.test(key)) {
    return aside("You are watching, so you hold no cards.");
  }
  const text = readOut(scene, key, trickWord());
  if (text) (isWatching() ? answer : aside)(text);
  else if (key === "?" && !isWatching()) askForHint();
  else if (key === "E" && !isWatching()) askTheExpert();
  else if (key === "U" && !isWatching()) takeBack();
});
