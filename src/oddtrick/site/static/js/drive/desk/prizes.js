/** The prizes and their ties, everybody's total, and finishing early. */

import { find, make, redraw } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { bdi, rankInFigures, UNRANKED } from "../format.js";
import { button, refusalLine, say, show, whenPressed } from "./controls.js";
import { listed } from "./parties.js";

/** @import {DrivePrize, DriveResultRow, DriveResults} from "../../transport/types.js" */
/** @import {DeskPage} from "./desk.js" */

/** @param {DeskPage} page */
export function setUpPrizes(page) {
  /** @param {DrivePrize} award */
  function cutFor({ prize, category, tied }) {
    /** @type {(winner: object) => (pressed: HTMLElement) => Promise<void>} */
    const settle = (winner) => async (pressed) => {
      const settled = await page.change(pressed, { kind: "prize_cut", prize, category, ...winner });
      if (!settled) return;
      say(settled.desk.undo ?? "");
      /** @type {HTMLElement | null} */ (document.querySelector("#prizes legend"))?.focus();
    };
    const choices = tied.map(({ id, name }) => button(bdi(name), settle({ winner: id })));
    return make(
      "fieldset",
      {},
      make("legend", { tabindex: "-1" }, "A tie. Ask them to cut the cards. Who won the cut?"),
      make("div", { class: "button-row" }, ...choices, button("Let the computer cut", settle({}))),
      refusalLine(),
    );
  }

  /** @param {DrivePrize} award */
  function outcome(award) {
    const { score, tied, winners } = award;
    if (score === null) return [make("p", { class: "small" }, "Waits for an earlier cut.")];
    if (!winners.length) return [cutFor(award)];
    const beaten = tied.filter(({ id }) => id !== winners[0].id).map(({ name }) => name);
    const how =
      winners.length > 1 ? "Shared." : tied.length && `Won the cut against ${listed(beaten)}.`;
    return [
      ...winners.map(({ name }) => make("p", { class: "winner" }, bdi(name))),
      how ? make("p", { class: "small" }, how) : null,
    ];
  }

  /** @param {DrivePrize} award */
  function card(award) {
    const { prize, title, category, score_text: score, winners } = award;
    const figure = score !== null && make("span", { class: "figure" }, score);
    const name = make("span", {}, title, category && " · ", bdi(category));
    const open = score !== null && !winners.length;
    const attributes = { "data-prize": prize, class: open ? "open" : "" };
    return make("li", attributes, make("h3", {}, name, " ", figure), ...outcome(award));
  }

  page.onPanel("prizes", ({ finished, final, prizes, desk: { doubts } }) => {
    /** @param {string[]} kinds */
    const has = (...kinds) => doubts.some(({ kind }) => kinds.includes(kind));
    redraw(find("#prizes"), prizes, card);
    redraw(find("#unsettled ul"), doubts, ({ text }) => make("li", {}, bdi(text)));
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

  whenPressed("#accept", (pressed) =>
    page.change(pressed, { kind: "accept", version: page.view.version }),
  );
}

/** @param {DriveResultRow} row with no total for a half that has not begun */
function standingsRow({ rank, joint, names, category, has_left, halves_text, total_text }) {
  const isBlank = halves_text.every((sum) => sum === null);
  const remark = [category, has_left && "left", rank === null && UNRANKED]
    .filter(Boolean)
    .join(", ");
  const aside = make("span", { class: "small" }, bdi(remark));
  const figures = [...halves_text, isBlank ? null : total_text];
  return make(
    "tr",
    {},
    make("td", { class: "number" }, rankInFigures(isBlank ? null : rank, joint)),
    make("th", { scope: "row" }, bdi(listed(names)), remark && " ", remark && aside),
    ...figures.map((n) => make("td", { class: "number" }, n ?? "–")),
  );
}

/** @param {DriveResults} results */
function drawStandings({ rows, after, finished, checking, settings }) {
  const lines = rows.map(({ halves_text: [first, second], ...row }) => {
    return { ...row, halves_text: [first, after > settings.interval ? second : null] };
  });
  redraw(find("#standings tbody"), lines, standingsRow);
  const awaited = settings.paper ? "every card's first half" : "every score for the first hand";
  show({
    "#standings": after > 0,
    "#standings-title":
      after > 0 && (finished ? `Standings${checking ? " so far" : ""}` : `After hand ${after}`),
    "#no-standings": !after && `They will be here once ${awaited} is in.`,
    "#cards-to-come": finished && rows.some(({ halves_text }) => halves_text.includes(null)),
  });
}

/**
 * @param {DeskPage} page
 * @param {() => void} beginEntry
 */
export function setUpStandings(page, beginEntry) {
  let fetches = 0;

  page.onPanel("prizes", ({ hand, hands, finished, settings, results }) => {
    const mine = ++fetches;
    // The room's own totals run ahead: whoever sits out this hand has its 6½ already.
    page.read("/results").then((sheet) => mine === fetches && drawStandings(sheet), asApiError);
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
    const { hand } = page.view;
    const after = pressed.id === "finish-earlier" ? hand - 1 : hand;
    if (await page.change(pressed, { kind: "finish", hand, after })) beginEntry();
  });
}
