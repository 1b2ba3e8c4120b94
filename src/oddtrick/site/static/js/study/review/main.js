/** The review page. Stepping works at once, and the analysis fills in as it arrives. */

import { find } from "../../lib/dom.js";
import { announce } from "../../lib/speech.js";
import { asApiError, ask } from "../../transport/api.js";
import { drawLuck } from "../progress/luck.js";
import { countReview } from "../progress/reviewed.js";
import { trackAddress } from "./address.js";
import { Analysis } from "./analysis.js";
import { DecisionList } from "./decisions.js";
import { Graph } from "./graph.js";
import { HindsightPanel } from "./hindsight.js";
import { button } from "./parts.js";
import { SummaryPanel, summaryOf } from "./summary.js";
import { ReviewTable } from "./table.js";
import { offerWayBack } from "./way-back.js";

/** @import {ReviewOpening} from "../../transport/types.js" */
/** @import {ReviewAddress} from "./address.js" */

/** @param {string} why */
function showNoDeal(why) {
  find("#opening").hidden = true;
  find("#no-deal").hidden = false;
  find("#no-deal .why").textContent = why;
}

/**
 * @param {ReviewOpening} review
 * @param {ReviewAddress} address
 */
function showLinks({ title, seat, seats }, address) {
  find("#subject").textContent = seat in seats ? `${title}, with you as ${seats[seat]}` : title;
  find("#drive-scoring").hidden = !address.inDrive;
  find("#save").setAttribute("href", address.saveLink);
  const others = Object.entries(seats).filter(([other]) => other !== seat);
  find("#other-seats").append(
    ...others.map(([other, name]) => button(name, () => address.reviewAs(other))),
  );
}

/**
 * @param {ReviewOpening} review
 * @param {ReviewAddress} address
 * @param {AbortSignal} signal
 */
async function showReview(review, address, signal) {
  const graph = new Graph((at) => table.turnTo(at));
  const analysis = new Analysis(address.deal, review, drawFindings);
  const table = new ReviewTable(analysis, address, pointTo, signal);
  const summary = new SummaryPanel(analysis, table, analyse);
  const decisions = new DecisionList(analysis, (at) => table.reveal(at));
  const hindsight = new HindsightPanel(analysis, table);

  /** @param {number} at */
  function pointTo(at) {
    graph.pointTo(Math.min(at, review.moves));
    decisions.pointTo(at);
    address.keepPage(at);
  }

  /** Luck comes last, since it may need the expert too. */
  async function analyse() {
    const { deal, ownLevels } = address;
    const levels = review.deal_over && review.measure ? ownLevels : null;
    find("#luck").hidden = !levels;
    await analysis.run();
    announce(summaryOf(analysis)[0]);
    if (levels) await drawLuck(find("#luck > div"), { deal, seat: review.seat, levels });
  }

  function drawFindings() {
    if (analysis.judged) countReview({ deal: address.deal, seat: review.seat }, analysis.decisions);
    table.explain();
    summary.draw();
    decisions.draw();
    hindsight.draw();
    graph.draw(analysis);
  }

  showLinks(review, address);
  table.turnTo(address.page in review.pages ? address.page : 0);
  await analyse();
}

/** @param {AbortSignal} signal */
export async function start(signal) {
  const address = trackAddress(signal);
  offerWayBack(address);
  if (!address.deal) return showNoDeal("This address holds no deal.");
  try {
    const review = await ask("review", { deal: address.deal, seat: address.seat });
    find("#opening").hidden = true;
    await showReview(review, address, signal);
  } catch (error) {
    showNoDeal(asApiError(error).message);
  }
}
