/** The cards gone, and who has shown out of what. The stylesheet shows it only when asked for. */

import { find, make } from "../../lib/dom.js";
import { face, rankOf, rich, SUIT_NAMES, SYMBOLS } from "../../lib/text.js";

/** @import {Scene} from "../types.js" */

/** @param {Scene} scene */
export function drawTracker(scene) {
  const rows = scene.tracker.map(({ suit, gone, unseen }) => {
    const ranks = gone.map((card) => (card[0] === suit ? rankOf(card) : face(card)));
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, rich(SYMBOLS[suit])),
      make("td", {}, ranks.join(" ") || "none"),
      make("td", {}, String(unseen)),
    );
  });
  const voids = scene.seats
    .slice(1)
    .filter((seat) => seat.shown_out.length)
    .map((seat) => `${seat.name} has no ${seat.shown_out.map((s) => SUIT_NAMES[s]).join(" or ")}.`);
  const counts = scene.tracker.map(({ suit, unseen }) =>
    make("span", {}, rich(`${SYMBOLS[suit]} ${unseen} `)),
  );
  find("#unseen-counts").replaceChildren(make("b", {}, "Unseen "), ...counts);
  find("#tracker tbody").replaceChildren(...rows);
  find("#tracker p").textContent = voids.join(" ");
}
