/** What each card is worth with all hands open. */

import { make } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";
import { whenFree } from "../../table/waiting.js";
import { asApiError, ask } from "../../transport/api.js";
import { chips, drawDiagram } from "./diagram.js";

/** @import {DealSheet, Solution} from "../../transport/types.js" */

const HINDSIGHT =
  "With all hands open, and the best play by both sides. Nobody at the table could see this much.";

/** @param {Solution} solution */
function table({ moment, measure, note, rows }) {
  const head = ["Card", measure].map((label) => make("th", { scope: "col" }, rich(label)));
  const lines = rows.map(({ tricks, cards }, place) =>
    make(
      "tr",
      {},
      make("td", {}, chips(cards)),
      make("td", {}, place === 0 && rows.length > 1 && make("small", {}, "best "), String(tricks)),
    ),
  );
  return make(
    "table",
    {},
    make("caption", {}, make("b", {}, rich(moment)), " ", make("small", {}, rich(note))),
    make("thead", {}, make("tr", {}, ...head)),
    make("tbody", {}, ...lines),
  );
}

/** @param {Solution} solution */
function handsNow({ hands }) {
  if (hands.length === 0) return [];
  const diagram = make("div", { class: "diagram" });
  drawDiagram(diagram, hands);
  return [make("p", { class: "small" }, "The hands have changed since the deal:"), diagram];
}

/**
 * @param {HTMLElement} place where the answer goes; it is not wanted once this has left the page
 * @param {string} deal
 */
async function solve(place, deal) {
  const say = (/** @type {string} */ text) => place.replaceChildren(make("p", {}, rich(text)));
  const request = () => ask("deals/solution", { deal });
  try {
    say("Solving…");
    const solution = await whenFree(request, say, () => place.checkVisibility());
    if (solution) place.replaceChildren(table(solution), ...handsNow(solution));
  } catch (error) {
    say(asApiError(error).message);
  }
}

/**
 * @param {HTMLElement} root
 * @param {DealSheet["solvable"]} solvable
 */
export async function drawSolutions(root, { first, last, why_not }) {
  const preface = make("p", { class: "small" }, rich(why_not ?? HINDSIGHT));
  root.replaceChildren(preface);
  for (const deal of [first, last]) {
    if (deal && preface.isConnected) await solve(root.appendChild(make("div")), deal);
  }
  root.scrollIntoView({ block: "nearest" });
}
