/** The review page. Stepping works at once, and the analysis fills in as it arrives. */

import { find } from "../../lib/dom.js";
import { announce } from "../../lib/speech.js";
import { asApiError, ask } from "../../transport/api.js";
import { drawLuck } from "../progress/luck.js";
import * as address from "./address.js";
import { Analysis } from "./analysis.js";
import "./friends.js";
import { Graph } from "./graph.js";
import { HindsightPanel } from "./hindsight.js";
import { Moves } from "./moves.js";
import { Notes } from "./notes.js";
import { button } from "./parts.js";
import { ReviewTable } from "./table.js";
import { summaryOf } from "./verdicts.js";

/** @import {Review} from "./types.js" */

/** @param {string} why */
function showNoDeal(why) {
  find("#opening").hidden = true;
  find("#no-deal").hidden = false;
  find("#no-deal .why").textContent = why;
}

/** @param {Review} review */
function showLinks({ title, seat, seats }) {
  find("#subject").textContent = seat in seats ? `${title}, with you as ${seats[seat]}` : title;
  find("#drive-scoring").hidden = !address.inADrive;
  find("#save").setAttribute("href", address.saveLink);
  const others = Object.entries(seats).filter(([other]) => other !== seat);
  find("#other-seats").append(
    ...others.map(([other, name]) => button(name, () => address.reviewAs(other))),
  );
}

/**
 * @param {Review} review
 * @param {Promise<unknown>} analysed it waits for this, since it may need the expert too
 */
async function showLuck({ seat, deal_over, measure }, analysed) {
  const { deal, ownLevels: levels } = address;
  if (!(deal_over && measure && levels)) return;
  find("#luck").hidden = false;
  await analysed;
  await drawLuck(find("#luck > div"), { deal, seat, levels });
}

/** @param {Review} review */
async function show(review) {
  const graph = new Graph((at) => table.turnTo(at));
  const analysis = new Analysis(address.deal, review, drawFindings);
  const table = new ReviewTable(analysis, (at) => {
    graph.pointTo(Math.min(at, review.moves));
    moves.pointTo(at);
    address.keepPlace(at);
  });
  const notes = new Notes(analysis, table, analyse);
  const moves = new Moves(analysis, (at) => table.bringUp(at));
  const hindsight = new HindsightPanel(analysis, table);

  function analyse() {
    const analysed = analysis.run().then(() => announce(summaryOf(analysis)[0]));
    return showLuck(review, analysed);
  }

  function drawFindings() {
    table.explain();
    notes.draw();
    moves.draw();
    hindsight.draw();
    graph.draw(analysis);
  }

  showLinks(review);
  table.turnTo(address.askedPlace in review.pages ? address.askedPlace : 0);
  await analyse();
}

async function open() {
  if (!address.deal) return showNoDeal("This address holds no deal.");
  try {
    const review = await ask("review", { deal: address.deal, seat: address.askedSeat });
    find("#opening").hidden = true;
    await show(review);
  } catch (error) {
    showNoDeal(asApiError(error).message);
  }
}

document.documentElement.classList.add("scripted");
open();
