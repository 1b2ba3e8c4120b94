/** What the page shows at a table that began with a link, beside the player's own game. */

import { dateInWords } from "../lib/dates.js";
import { find, findAll, onPress } from "../lib/dom.js";
import { nextAttempt } from "../study/progress/days.js";
import { asApiError } from "../transport/api.js";
import { ownTicket } from "./credentials.js";
import { connection, focusHand, gameTitle, onFeed } from "./play.js";
import { aside, preface } from "./stage/coach.js";

/** @import {Side} from "./types.js" */

const UNTOUCHED = "Nothing here changes your own game or your progress.";

/** @param {Side} side */
function greet({ purpose, date = "", attempt = 1 }) {
  if (purpose === "friend") {
    const own = ownTicket() ? " Your own game is in Settings." : "";
    return preface(`A friend's deal of ${gameTitle()}.${own}`);
  }
  const again = attempt > 1 ? `, attempt ${attempt}` : "";
  /** @type {Record<string, string>} */
  const greetings = {
    retry: `Another try. ${UNTOUCHED}`,
    file: `${gameTitle()}, at a side table. ${UNTOUCHED}`,
    daily: `The deal of ${dateInWords(date)}${again}. Win every [[round|trick]] that you and your partner can.`,
  };
  preface(greetings[purpose], { briefly: true });
}

/**
 * Throws a refusal if that cannot be done, and the player stays where they were.
 * @param {Side} side
 */
export async function sitAside(side) {
  const attempt = side.date ? nextAttempt(side.date, side.attempt) : undefined;
  await connection.open(side.request ?? {}, { ...side, attempt });
  greet({ ...side, attempt });
}

onFeed((_, catchingUp) => {
  if (!catchingUp) return;
  const { side } = connection;
  for (const part of findAll("[data-for]")) {
    part.hidden = !part.dataset.for?.split(" ").includes(side?.purpose ?? "own");
  }
  find("#back-to-review").hidden = !side?.fromReview || side.purpose !== "retry";
});
for (const link of findAll(".my-game")) {
  link.addEventListener("click", async (event) => {
    // At this address, the link would only reload the side table.
    event.preventDefault();
    link.closest("dialog")?.close();
    await connection.returnTo();
    scrollTo(0, 0);
    focusHand();
  });
}
onPress(find("#back-to-review"), () => history.back());
onPress(find("#try-again"), () => {
  if (connection.side) sitAside(connection.side).catch((error) => aside(asApiError(error).message));
});
