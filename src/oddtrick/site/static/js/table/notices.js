/** The offers on a player's own game: the first course, a seat with friends, a game left unfinished. */

import { address } from "../lib/addresses.js";
import { find, findAll, onPress } from "../lib/dom.js";
import { isCourseOnOffer, isTakingCourse, skipCourse } from "../study/course/bookmark.js";
import { asApiError, askTable } from "../transport/api.js";
import { declineOffer, forgetSharedCredentials, offeredCredentials } from "./credentials.js";
import { stopBeingNew } from "./newcomer.js";
import { addressHasDeal } from "./side-tables.js";
import {
  addressOf,
  listGame,
  nameOf,
  noteTable,
  onUnfinished,
  unfinishedGames,
} from "./unfinished.js";

/** @import {Table} from "./table.js" */

/**
 * It lies on the table until the first card, and on the static site also above the waiting quiz.
 * @param {Table} table
 */
export function offerCourse(table) {
  const offers = findAll(".course-offer");
  let shown = false;

  function draw() {
    // Once gone it stays gone, whatever the settings become.
    if (shown && !isCourseOnOffer()) stopBeingNew();
    shown = isCourseOnOffer() && table.connection.side === null && !addressHasDeal();
    const isBare = !table.scene?.trick.length && !table.scene?.last_trick;
    for (const offer of offers) offer.hidden = !shown || !isBare;
  }

  draw();
  table.onScene(draw);
  for (const offer of offers) {
    if (isTakingCourse()) {
      find("b", offer).remove();
      find("a", offer).textContent = "Carry on with the course";
    }
    onPress(find("button", offer), () => {
      skipCourse();
      draw();
      if (offer.closest("#quiz")) find("#next-question").focus();
      else table.focusHand();
    });
  }
}

/**
 * The way back to a table with friends.
 * @param {Table} table
 * @param {(id: string) => string | null} invitationTo a table's, if the player left it by choice
 */
export function offerSharedTable(table, invitationTo) {
  const { connection } = table;
  const offer = find("#way-back");

  /**
   * @param {string} words
   * @param {string} label
   * @param {string} path
   */
  function show(words, label, path) {
    find("b", offer).textContent = words;
    Object.assign(find("a", offer), { href: address(path), textContent: label });
    offer.hidden = false;
  }

  /** The seat may have gone since, so the server is asked before anything is promised. */
  async function offerSeat() {
    const credentials = offeredCredentials();
    if (!credentials) return;
    try {
      await askTable(credentials, "");
      if (!connection.side)
        show("You have a seat with friends.", "Go back to it", `/t/${credentials.id}`);
    } catch (error) {
      if (!asApiError(error).retryable) forgetSharedCredentials(credentials);
    }
  }

  table.onFeed(({ company: participants }, catchingUp) => {
    if (!catchingUp) return;
    offer.hidden = true;
    if (participants) connection.unseatedAt = null;
    else if (connection.unseatedAt) {
      const link = invitationTo(connection.unseatedAt);
      if (link) show("You gave up that seat.", "Join again, or watch", link);
      else show("You no longer have that seat.", "Join with a new code", "/join");
    } else offerSeat();
  });
  find("a", offer).addEventListener("click", async (event) => {
    const credentials = !connection.unseatedAt && offeredCredentials();
    if (!credentials) return;
    // The link would go round by the waiting room.
    event.preventDefault();
    await connection.returnTo(credentials, { purpose: "shared" });
    table.focusHand();
  });
  onPress(find("button", offer), () => {
    if (!connection.unseatedAt) declineOffer();
    connection.unseatedAt = null;
    offer.hidden = true;
    table.focusHand();
  });
}

/**
 * Keep the list of unfinished games, and remind the player of one that they left.
 * @param {Table} table
 */
export function offerUnfinishedGame(table) {
  const { connection } = table;
  const reminder = find("#left-unfinished");

  /** The side table last played at, unless the player has played on elsewhere. Friends have their own. */
  function leftBehind() {
    const [latest] = unfinishedGames();
    const wanted = latest?.side && latest.side.purpose !== "shared" && !latest.declined;
    return wanted && !connection.side ? latest : null;
  }

  let left = leftBehind();

  function remind() {
    left = leftBehind();
    reminder.hidden = !left;
    if (!left) return;
    find("b", reminder).textContent = `${nameOf(left)}.`;
    find("a", reminder).setAttribute("href", addressOf(left));
  }

  remind();
  table.onFeed((feed, catchingUp) => {
    // The reminder stays put during a deal, or the cards would move under the player's finger.
    if (catchingUp || feed.match) remind();
    const { match } = table;
    if (connection.credentials && match)
      noteTable(connection.credentials, connection.side, feed, match);
  });
  onUnfinished(() => reminder.hidden || remind(), table.signal);
  onPress(find("button", reminder), () => {
    if (left) listGame({ ...left, declined: true });
    reminder.hidden = true;
    table.focusHand();
  });
}
