/** What follows a finished deal: its review, its place in the totals, luck or skill, and the next step. */

import { find } from "../lib/dom.js";
import { showNextStep } from "../study/next-step.js";
import {
  attemptAt,
  nextAttempt,
  noteAttempt,
  noteResult,
  offerToShare,
} from "../study/progress/days.js";
import { offerToKeep } from "../study/progress/keep-box.js";
import { keepAskingLuck } from "../study/progress/luck.js";
import { arriveAt, countDeal, countSkill } from "../study/progress/totals.js";
import { asApiError } from "../transport/api.js";
import { linkToReview } from "./panels.js";
import { unfinishedGame, unlistGame } from "./unfinished.js";

/** @import {Sitting} from "../study/progress/days.js" */
/** @import {Table} from "./table.js" */
/** @import {DealEnding, DealTally, Feed} from "../transport/types.js" */

/** How often to ask for the figure of a deal that the player has left. */
const TRIES_AFTER_LEAVING = 10;

/** @param {Table} table */
export function addAfterDeal(table) {
  const { coach, connection, playback } = table;
  const share = find("#share");
  const keepOffer = find("#keep-offer");

  /** @type {{ending: DealEnding, words: string, worthKeeping: boolean} | null} words: those yet to be said */
  let finished = null;

  /** The feed runs ahead of the page, and the words must not give the result away. */
  function speak() {
    if (!finished || !playback.idle || !table.scene?.result) return;
    if (finished.worthKeeping) offerToKeep(keepOffer);
    if (finished.words) coach.say("Luck or skill", { kind: "luck", text: finished.words });
    finished.words = "";
  }

  /** @returns {Sitting | null} null unless this is the deal of the day */
  function dailySitting() {
    const { side, credentials } = connection;
    if (!side?.date || !credentials) return null;
    return { table: credentials.id, date: side.date, attempt: side.attempt ?? 1 };
  }

  /** @param {Feed & {ending: DealEnding, tally: DealTally}} feed */
  async function finish({ game, ending, tally, notice }) {
    const [{ side, credentials }, daily] = [connection, dailySitting()];
    const deal = { table: credentials?.id ?? "", game, version: tally.version };
    const counts = !side || ["friend", "shared"].includes(side.purpose);
    const mine = { ending, words: "", worthKeeping: counts && tally.counts.deals > 0 };
    finished = mine;
    if (counts) countDeal(deal, tally, ending);
    linkToReview(find("#review"), ending);
    // A retry is played with the cards known, and a notice means that the expert cannot replay it.
    if (side?.purpose === "retry" || notice) return;
    if (!ending.measurable) {
      if (daily) unlistGame(daily.table);
      mine.words = ending.caveat;
      return;
    }

    /** @param {string} text */
    const inPlaceOfScore = (text) => daily && finished === mine && share.replaceChildren(text);
    inPlaceOfScore("Working out your score…");
    let luck;
    try {
      luck = await keepAskingLuck(ending, (failures) => {
        inPlaceOfScore("Your score has not arrived yet. This page will keep asking for it.");
        return finished === mine || failures < TRIES_AFTER_LEAVING;
      });
    } catch (error) {
      mine.words = `The figure could not be worked out. ${asApiError(error).message}`;
      inPlaceOfScore("Your score could not be worked out. Load the page again to ask once more.");
      return;
    }
    if (counts) countSkill(deal, luck.skill);
    if (daily) {
      const { hints, take_backs } = tally.counts;
      const { made, worth } = luck;
      // It may have been played in an earlier visit, and left before its score came.
      if (unfinishedGame(daily.table) && nextAttempt(daily.date) === 1) noteAttempt(daily);
      const result = { attempt: attemptAt(daily), made, worth, hints, take_backs };
      noteResult(daily.date, result);
      unlistGame(daily.table);
      if (finished === mine) offerToShare(share, daily.date, result);
      mine.worthKeeping = true;
    }
    const uncharted = counts && !ending.charted ? "It is left off your chart." : "";
    mine.words = [luck.text, ending.caveat, uncharted].join(" ").trim();
  }

  table.onFeed((feed, catchingUp) => {
    const [{ ending, tally }, daily] = [feed, dailySitting()];
    if (catchingUp) arriveAt(connection.credentials?.id ?? "", feed.version);
    else if (daily && feed.has_moved && feed.frames.length) noteAttempt(daily);
    if (catchingUp || !feed.deal_over) {
      finished = null;
      share.replaceChildren();
      keepOffer.replaceChildren();
    }
    if (ending && tally && ending.deal !== finished?.ending.deal) {
      finish({ ...feed, ending, tally }).then(speak);
    }
  });
  table.onScene(speak);
  const drawNextStep = showNextStep(find("#play .next-step"), () => ({ game: table.feed?.game }));
  table.onScene(() => table.scene?.result && drawNextStep());
}
