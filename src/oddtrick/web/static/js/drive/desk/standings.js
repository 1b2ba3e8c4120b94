/** Everybody's total, and finishing early. */

import { find, make, redraw } from "../../dom.js";
import { inFigures, named } from "../words.js";
import { act, room, show, whenPressed } from "./desk.js";
import { beginEntry } from "./hand.js";
import { onPanel } from "./panels.js";
import { headsParty, partyName } from "./parties.js";

/** @param {{rank: string, name: string, remark: string, figures: (number | null)[]}} row */
function line({ rank, name, remark, figures }) {
  const aside = make("span", { class: "small" }, named(remark));
  return make(
    "tr",
    {},
    make("td", { class: "number" }, rank),
    make("th", { scope: "row" }, named(name), remark && " ", remark && aside),
    ...figures.map((n) => make("td", { class: "number" }, n === null ? "–" : inFigures(n))),
  );
}

onPanel("prizes", (latest) => {
  const { hand, hands, finished, settings, players, results } = latest;
  const cards = latest.standings.filter(({ id }) => headsParty(latest, id));
  const begun = [true, hand > settings.interval];
  const rows = cards.map(({ id, rank, halves, total }) => {
    const shared = cards.some((other) => other.rank === rank && other.id !== id);
    const { category, status } = players[id];
    const sums = halves.map((sum, half) => (begun[half] ? sum : null));
    const isBlank = sums.every((sum) => sum === null);
    return {
      rank: isBlank ? "–" : `${rank}${shared ? "=" : ""}`,
      name: partyName(latest, id),
      remark: [category, status === "left" && "left"].filter(Boolean).join(", "),
      figures: [...sums, isBlank ? null : total],
    };
  });
  redraw(find("#standings tbody"), rows, line);
  const scored = results.some((result) => result.ns_tricks !== null);
  const [earlier, current] = [hand > 1 && !scored, hand < hands && (scored || settings.paper)];
  show({
    "#cards-to-come": cards.some(({ halves }) => halves.includes(null)),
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
