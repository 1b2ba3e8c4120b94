/** A file's deal that lacks some hands, as a problem in a book often does. */

import { find, onPress } from "../../lib/dom.js";
import { drawDiagram } from "./diagram.js";
import { isBegun } from "./draft.js";
import { startFrom } from "./entry.js";
import { go, show } from "./views.js";

const view = find("#incomplete");

/** @param {{deal: import("./types.js").FileDeal}} chosen */
export function showIncomplete({ deal: { title, refusal = "", incomplete } }) {
  find("h1", view).textContent = title;
  drawDiagram(find(".diagram", view), incomplete?.hands ?? []);
  find(".standing", view).textContent = refusal;
  find("#play-left-out").hidden = !incomplete?.played;
  find("#draft-at-stake").hidden = !isBegun();
  show(view);
}

onPress(find("#complete"), () => {
  startFrom(history.state.deal.incomplete);
  go("enter");
});
