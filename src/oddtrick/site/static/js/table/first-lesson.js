/** The offer of the first lesson, to a newcomer at their own table. */

import { find, onPress } from "../lib/dom.js";
import { isNew, stopBeingNew } from "./newcomer.js";
import { connection, focusHand, onScene } from "./play.js";

const offer = find("#first-lesson");

function draw() {
  // Once gone it stays gone, whatever the settings become.
  if (!offer.hidden && !isNew()) stopBeingNew();
  offer.hidden = !isNew() || connection.side !== null;
}

onScene(draw);
find("a", offer).addEventListener("click", stopBeingNew);
onPress(find("button", offer), () => {
  stopBeingNew();
  draw();
  focusHand();
});
