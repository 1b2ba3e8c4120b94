/** A second look at the last trick. */

import { find, make } from "../lib/dom.js";
import { nameOf, shownCard } from "./stage/board.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene */
export function showLastTrick(scene) {
  if (!scene.last_trick) return;
  const { plays, winner } = scene.last_trick;
  /** @type {HTMLDialogElement} */
  const dialog = find("#last-trick");
  const items = plays.map(({ seat, card }) =>
    make(
      "li",
      {},
      nameOf(scene, seat),
      shownCard(card),
      seat === winner && make("span", { class: "badge" }, "Won"),
    ),
  );
  find("ol", dialog).replaceChildren(...items);
  dialog.showModal();
}
