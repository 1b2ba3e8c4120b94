/** Everybody's total, and finishing early. */

import { find, make, redraw } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { named, rankInFigures, UNRANKED } from "../words.js";
import { act, read, room, show, whenPressed } from "./desk.js";
import { beginEntry } from "./hand.js";
import { onPanel } from "./panels.js";
import { listed } from "./parties.js";

/** @import {Results} from "../print/types.js" */

let fetches = 0;

/** @param {{rank: string, name: string, remark: string, figures: (string | null)[]}} row */
function line({ rank, name, remark, figures }) {
  const aside = make("span", { class: "small" }, named(remark));
  return make(
    "tr",
    {},
    make("td", { class: "number" }, rank),
    make("th", { scope: "row" }, named(name), remark && " ", remark && aside),
    ...figures.map((n) => make("td", { class: "number" }, n ?? "–")),
  );
}

/** @param {Results} results */
function drawStandings({ rows, after, finished, checking, settings }) {
  const begun = [true, after > settings.interval];
  const lines = rows.map(
    ({ id, rank, names, category, has_left: hasLeft, halves_text, total_text }) => {
      const shared = rows.some((other) => other.rank === rank && other.id !== id);
      const sums = halves_text.map((sum, half) => (begun[half] ? sum : null));
      const isBlank = sums.every((sum) => sum === null);
      return {
        rank: rankInFigures(isBlank ? null : rank, shared),
        name: listed(names),
        remark: [category, hasLeft && "left", rank === null && UNRANKED].filter(Boolean).join(", "),
        figures: [...sums, isBlank ? null : total_text],
      };
    },
  );
  redraw(find("#standings tbody"), lines, line);
  const awaited = settings.paper ? "every card's first half" : "every score for the first hand";
  show({
    "#standings": after > 0,
    "#standings-title":
      after > 0 && (finished ? `Standings${checking ? " so far" : ""}` : `After hand ${after}`),
    "#no-standings": !after && `They will be here once ${awaited} is in.`,
    "#cards-to-come": finished && rows.some(({ halves_text }) => halves_text.includes(null)),
  });
}

// The room's own totals run ahead: whoever sits out this hand has its 6½ already.
onPanel("prizes", () => {
  const mine = ++fetches;
  read("/results").then((results) => mine === fetches && drawStandings(results), asApiError);
});

onPanel("prizes", ({ hand, hands, finished, settings, results }) => {
  const scored = results.some((result) => result.ns_tricks !== null);
  const [earlier, current] = [hand > 1 && !scored, hand < hands && (scored || settings.paper)];
  show({
    "#finishing": !finished && (earlier || current),
    "#part-scored": hand > 1 && scored && results.some((result) => result.ns_tricks === null),
    "#finish-earlier": earlier && `Finish now, after hand ${hand - 1}`,
    "#finish-current": current && `Finish now, counting hand ${hand}`,
  });
});

whenPressed("#finishing button", async (pressed) => {
  const { hand } = room();
  const after = pressed.id === "finish-earlier" ? hand - 1 : hand;
  if (await act(pressed, { kind: "finish", hand, after })) beginEntry();
});
