/** The prizes, their ties, and whatever still stands in their way. */

import { find, make, redraw } from "../../dom.js";
import { inFigures, named } from "../words.js";
import { balances, verdict } from "./balance.js";
import { act, button, refusalLine, say, show } from "./desk.js";
import { onPanel } from "./panels.js";
import { listed } from "./parties.js";

/** @import {OrganisersRoom, Prize} from "../types.js" */

/**
 * Why the totals may yet change.
 * @param {OrganisersRoom} latest
 */
function doubts(latest) {
  const { paper, questions, disputes } = latest.desk;
  return [
    ...(paper ?? []).map((check, half) => !balances(check) && verdict(latest, check, half)),
    questions.length > 0 && "A correction has left a question, at the top of this page.",
    disputes.length > 0 && "A table has two different scores.",
  ].filter(Boolean);
}

/** @param {Prize} award */
function cutFor({ prize, category, tied }) {
  /** @type {(winner: object) => (pressed: HTMLElement) => Promise<void>} */
  const settle = (winner) => async (pressed) => {
    const settled = await act(pressed, { kind: "prize_cut", prize, category, ...winner });
    if (!settled) return;
    say(settled.desk.undo ?? "");
    /** @type {HTMLElement | null} */ (document.querySelector("#prizes legend"))?.focus();
  };
  const choices = tied.map(({ id, name }) => button(named(name), settle({ winner: id })));
  return make(
    "fieldset",
    {},
    make("legend", { tabindex: "-1" }, "A tie. Ask them to cut the cards. Who won the cut?"),
    make("div", { class: "row" }, ...choices, button("Let the computer cut", settle({}))),
    refusalLine(),
  );
}

/** @param {Prize} award */
function outcome(award) {
  const { score, tied, winners } = award;
  if (score === null) return [make("p", { class: "small" }, "Waits for an earlier cut.")];
  if (!winners.length) return [cutFor(award)];
  const beaten = tied.filter(({ id }) => id !== winners[0].id).map(({ name }) => name);
  const how =
    winners.length > 1 ? "Shared." : tied.length && `Won the cut against ${listed(beaten)}.`;
  return [
    ...winners.map(({ name }) => make("p", { class: "winner" }, named(name))),
    how ? make("p", { class: "small" }, how) : null,
  ];
}

/** @param {Prize} award */
function card(award) {
  const { prize, title, category, score, winners } = award;
  const figure = score !== null && make("span", { class: "figure" }, inFigures(score));
  const name = make("span", {}, title, category && " · ", named(category));
  const open = score !== null && !winners.length;
  const attributes = { "data-prize": prize, class: open ? "open" : "" };
  return make("li", attributes, make("h3", {}, name, " ", figure), ...outcome(award));
}

onPanel("prizes", (latest) => {
  const { finished, prizes } = latest;
  const reasons = finished ? doubts(latest) : [];
  redraw(find("#prizes"), prizes, card);
  find("#prizes").classList.toggle("unsettled", reasons.length > 0);
  const title = reasons.length ? "Prizes: not settled yet" : "Prizes";
  show({
    "#prizes-title": finished ? title : "Standings so far",
    "#prizes": prizes.length > 0,
    "#unsettled": reasons.length > 0,
    "#unsettled span": reasons.join(" "),
    "#unsettled button": Boolean(latest.desk.paper),
    "#no-prizes": finished && !prizes.length && !reasons.length,
  });
});
