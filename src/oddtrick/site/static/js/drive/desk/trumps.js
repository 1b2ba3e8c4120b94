/** Other trumps for this hand, as when the organiser cuts a pack for them. */

import { find, findAll } from "../../lib/dom.js";
import { trumpsLabel } from "../words.js";
import { act, button, onRoom, room } from "./desk.js";

const TRUMPS = ["H", "D", "S", "C", "NT"];

/** @param {string} trumps */
function trumpsButton(trumps) {
  return button(trumpsLabel(trumps), (pressed) =>
    act(pressed, { kind: "trumps", hand: room().hand, trumps }),
  );
}

find("#other-trumps .row").append(...TRUMPS.map(trumpsButton));

onRoom(({ trumps }) => {
  for (const [at, choice] of findAll("#other-trumps button").entries()) {
    choice.setAttribute("aria-pressed", String(TRUMPS[at] === (trumps ?? "NT")));
  }
});
