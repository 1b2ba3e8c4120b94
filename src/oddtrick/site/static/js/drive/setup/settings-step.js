/** The second step: the settings. */

import { enable, find, make, redraw } from "../../lib/dom.js";
import { TRUMPS, trumpsLabel } from "../format.js";
import { chosen, fill, notifyChanged, ownTrumps, settingsRequest } from "./form.js";

/** @import {Draft} from "./draft.js" */
/** @import {Step} from "./main.js" */

/** @param {string[]} order */
function setOwnTrumps(order) {
  fill({ own_trumps: [order.join(" ")] });
  notifyChanged();
}

/**
 * @param {Draft} draft
 * @returns {Step}
 */
export function createSettingsStep(draft) {
  const drop = find("#drop-trump");
  drop.addEventListener("click", () => setOwnTrumps(ownTrumps().slice(0, -1)));
  for (const trumps of TRUMPS) {
    const button = make("button", { type: "button" }, trumpsLabel(trumps));
    button.addEventListener("click", () => {
      if (ownTrumps().length < mostHands) setOwnTrumps([...ownTrumps(), trumps]);
    });
    drop.before(button);
  }
  const mostHands = Number(find("[name=hands]").getAttribute("max"));

  return {
    request: () => ({ ...draft.playersRequest(), ...settingsRequest() }),

    draw() {
      find("#own-trumps").hidden = chosen("trumps") !== "own";
      enable(drop, ownTrumps().length > 0);
      redraw(find("#trump-order"), ownTrumps(), (trumps) => make("li", {}, trumpsLabel(trumps)));
      const own = /** @type {HTMLInputElement} */ (find("[name=trumps][value=own]"));
      const isEmpty = own.checked && !ownTrumps().length;
      own.setCustomValidity(isEmpty ? "Press at least one suit below, to make your order." : "");
    },
  };
}
