/** The Coach's account of each player's last card, on request. */

import { shownCard } from "../lib/card-face.js";
import { find, make, onPress } from "../lib/dom.js";
import { rich } from "../lib/text.js";
import { asApiError, askTable } from "../transport/api.js";

/** @import {Table} from "./table.js" */
/** @import {ExplainedCard, LastCards} from "../transport/types.js" */

/** @param {ExplainedCard} explained */
function drawCard({ name, card, when, text }) {
  const heading = make("b", {}, name, " ", make("small", {}, rich(when)));
  return make("li", {}, shownCard(card), make("p", {}, heading, " ", rich(text)));
}

/**
 * Returns what the button does, for its key.
 * @param {Table} table
 */
export function addWhy(table) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#last-cards");

  async function explain() {
    const { connection, playback, coach } = table;
    if (!connection.credentials) return;
    try {
      /** @type {LastCards} */
      const { cards } = await askTable(
        connection.credentials,
        `last-cards?version=${playback.version}`,
      );
      if (!cards.length) return coach.reply("No card has been played yet.");
      find("ol", dialog).replaceChildren(...cards.map(drawCard));
      if (!dialog.open) dialog.showModal();
    } catch (error) {
      table.showError(asApiError(error));
    }
  }

  onPress(find("#why"), explain);
  return explain;
}
