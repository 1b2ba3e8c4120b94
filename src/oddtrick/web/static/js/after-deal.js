/** What follows a finished deal: its review, its place in the totals, and luck or skill. */

import { remark } from "./coach.js";
import { find } from "./dom.js";
import { connection, onFeed, onScene, presenter } from "./play.js";
import { noteAttempt, noteResult } from "./progress/days.js";
import { askLuck } from "./progress/luck.js";
import { offerToShare } from "./progress/share.js";
import { arriveAt, countDeal, countSkill } from "./progress/totals.js";
import { linkToReview } from "./review-link.js";
import { asRefusal } from "./server.js";

/** @import {Ending, Feed, Tally} from "./types.js" */

/** @type {{ending: Ending, words: string} | null} with what the Coach has yet to say of it */
let finished = null;

/** The feed runs ahead of the page, and the words must not give the result away. */
function speak() {
  if (!finished?.words || !presenter.idle || !presenter.board.scene?.result) return;
  remark("Luck or skill", { kind: "luck", text: finished.words });
  finished.words = "";
}

/** @param {Feed & {ending: Ending, tally: Tally}} feed */
async function finish({ game, ending, tally, notice }) {
  const { side, ticket } = connection;
  const deal = { table: ticket?.id ?? "", game, version: tally.version };
  const counts = !side || ["friend", "shared"].includes(side.purpose);
  const mine = { ending, words: "" };
  finished = mine;
  if (counts) countDeal(deal, tally, ending.measurable && ending.charted);
  linkToReview(find("#review"), ending);
  // A retry is played with the cards known, and a notice means that the expert cannot replay it.
  if (side?.purpose === "retry" || notice) return;
  if (!ending.measurable) {
    mine.words = ending.caveat;
    return speak();
  }

  const luck = await askLuck(ending);
  if (counts) countSkill(deal, luck.skill);
  if (side?.date) {
    const { hints, take_backs } = tally.counts;
    const { made, worth } = luck;
    const result = { attempt: side.attempt ?? 1, made, worth, hints, take_backs };
    noteResult(side.date, result);
    if (finished === mine) offerToShare(find("#share"), side.date, result);
  }
  const uncharted = counts && !ending.charted ? "It is left off your chart." : "";
  mine.words = [luck.text, ending.caveat, uncharted].join(" ").trim();
  speak();
}

onFeed((feed, catchingUp) => {
  const { side, ticket } = connection;
  const { ending, tally } = feed;
  if (catchingUp) arriveAt(ticket?.id ?? "", feed.version);
  else if (side?.date && feed.has_moved && feed.frames.length) {
    noteAttempt(side.date, side.attempt ?? 1);
  }
  if (catchingUp || !feed.deal_over) {
    finished = null;
    find("#share").replaceChildren();
  }
  if (ending && tally && ending.deal !== finished?.ending.deal) {
    // With no figure, the Coach's last words simply stay.
    finish({ ...feed, ending, tally }).catch(asRefusal);
  }
});
onScene(speak);
