/** The prizes, their ties, and whatever still stands in their way. */

import { find, make, redraw } from "../../lib/dom.js";
import { named } from "../words.js";
import { act, button, refusalLine, room, say, show, whenPressed } from "./desk.js";
import { onPanel } from "./panels.js";
import { listed } from "./parties.js";

/** @import {Prize} from "../types.js" */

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
  const { prize, title, category, score_text: score, winners } = award;
  const figure = score !== null && make("span", { class: "figure" }, score);
  const name = make("span", {}, title, category && " · ", named(category));
  const open = score !== null && !winners.length;
  const attributes = { "data-prize": prize, class: open ? "open" : "" };
  return make("li", attributes, make("h3", {}, name, " ", figure), ...outcome(award));
}

onPanel("prizes", ({ finished, final, prizes, desk: { doubts } }) => {
  /** @param {string[]} kinds */
  const has = (...kinds) => doubts.some(({ kind }) => kinds.includes(kind));
  redraw(find("#prizes"), prizes, card);
  redraw(find("#unsettled ul"), doubts, ({ text }) => make("li", {}, named(text)));
  const title = final ? "Prizes" : "Prizes: not settled yet";
  show({
    "#prizes-title": finished ? title : "Standings so far",
    "#prizes": prizes.length > 0,
    "#unsettled": doubts.length > 0,
    "#unsettled [data-opens=totals]": has("cards", "totals"),
    "#unsettled [data-opens=people]": has("cards", "category"),
    "#left-early": has("cards"),
    "#accepting": doubts.every(({ can_stand: canStand }) => canStand),
    "#no-prizes": final && !prizes.length,
  });
});

whenPressed("#accept", (pressed) => act(pressed, { kind: "accept", version: room().version }));
