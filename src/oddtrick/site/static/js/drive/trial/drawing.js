/** What a trial drive's page shows: the last hand, the next, the room, the card and the leaders. */

import { find, make } from "../../lib/dom.js";
import {
  hasFixedPairs,
  ordinal,
  SEAT_NAMES,
  SEATS_OF,
  TRICKS,
  trumpsLabel,
  withCommas,
} from "../format.js";
import { drawCard } from "../score-card.js";

/** @import {DrivePrize, DriveSeats, DriveTableResult, TrialRoom} from "../../transport/types.js" */
/** @import {Seat, Side} from "../format.js" */

/** @param {string} name */
const inASentence = (name) => name.replace(/^You\b/, "you");

/** @param {TrialRoom} trial */
function placing({ player, standings, settings }) {
  const party = hasFixedPairs({ settings }) ? 2 : 1;
  const shared = standings.filter(({ rank }) => rank === player.rank).length > party;
  const field = `${standings.length / party}${party > 1 ? " pairs" : ""}`;
  return `${shared ? "joint " : ""}${ordinal(Number(player.rank))} of ${field}`;
}

/** @param {TrialRoom} trial */
function move({ player: { table, from_table } }) {
  if (table === from_table) return `You stay at table ${table}.`;
  return `You move ${Number(table) > Number(from_table) ? "up" : "round"} to table ${table}.`;
}

/** @param {TrialRoom} trial */
function headlines(trial) {
  const { played, player, card, finished } = trial;
  if (!played) return ["Your trial drive", "Nothing has been scored yet."];
  const ours = card[played.hand - 1].score ?? 0;
  const result = `${ours > TRICKS - ours ? "won" : "lost"} hand ${played.hand}, ${ours}–${TRICKS - ours}`;
  if (finished) {
    const won = trial.prizes.find((prize) => isMine(trial, prize));
    const prize = won ? ` You take a prize: ${won.title.toLowerCase()}.` : "";
    return [
      `You came ${placing(trial)}`,
      `You ${result}, and finished on ${player.total_text}.${prize}`,
    ];
  }
  const half = played.hand === trial.settings.interval ? "At half-time you" : "You";
  const standing = `${half} have ${player.total_text}, and are ${placing(trial)}.`;
  return [`You ${result}`, `${move(trial)} ${standing}`];
}

/**
 * @param {TrialRoom} trial
 * @param {DrivePrize} prize
 */
const isMine = ({ player }, { winners }) => winners.some(({ id }) => id === player.id);

/** @param {TrialRoom} trial */
function drawNext({ hand, hands, trumps, tables, results, player, my_table }) {
  const [at, seat] = [Number(player.table) - 1, /** @type {Seat} */ (player.seat)];
  const [names, { dealer }] = [tables[at], results[at]];
  const { NS, EW } = SEATS_OF;
  const [ours, theirs] = NS.includes(seat) ? [NS, EW] : [EW, NS];
  const partner = names[ours[1 - ours.indexOf(seat)]];
  const deals = !dealer ? "" : dealer === seat ? " You deal." : ` ${names[dealer]} deals.`;
  find("#next-hand").replaceChildren(`Hand ${hand} of ${hands}: `, trumpsLabel(trumps));
  find("#next-seat").replaceChildren(
    `You sit ${SEAT_NAMES[seat]} at table ${player.table}. Your partner is `,
    make("strong", {}, partner),
    `, against ${names[theirs[0]]} and ${names[theirs[1]]}.${deals}`,
  );
  find("#play").textContent = `${my_table?.begun ? "Carry on with" : "Play"} hand ${hand}`;
}

/**
 * @param {TrialRoom} trial
 * @param {DrivePrize} prize
 */
function drawPrize(trial, prize) {
  const [winner] = prize.winners;
  const others = prize.tied.filter(({ id }) => id !== winner.id);
  const beaten = withCommas(others.map(({ name }) => inASentence(name))).join("");
  const cut = `Won on a cut, after a tie with ${beaten}.`;
  return make(
    "div",
    { class: isMine(trial, prize) ? "mine" : "" },
    make("dt", {}, prize.title),
    make("dd", {}, make("strong", {}, winner.name), `, with ${prize.score_text}`),
    others.length > 0 && make("dd", { class: "small" }, cut),
  );
}

/** @param {TrialRoom} trial */
function drawNews(trial) {
  [find("#news").textContent, find("#outcome").textContent] = headlines(trial);
  find("#next").hidden = trial.finished;
  find("#prizes").hidden = !trial.finished;
  find("#prizes dl").replaceChildren(...trial.prizes.map((prize) => drawPrize(trial, prize)));
  if (!trial.finished) drawNext(trial);
}

/**
 * @param {TrialRoom} trial
 * @param {string} name
 * @param {number} table
 */
function drawPlayer({ players, player, played, finished }, name, table) {
  const next = players.find((other) => other.name === name)?.table;
  const goes = next === table ? "stays" : `to table ${next}`;
  const words = player.name === name && next === table ? "stay" : goes;
  return make(
    "p",
    { class: name === player.name ? "me" : "" },
    make("span", {}, name),
    " ",
    played && !finished && make("span", { class: next === table ? "stays" : "goes" }, words),
  );
}

/**
 * @param {TrialRoom} trial
 * @param {DriveSeats} names
 * @param {DriveTableResult} result
 */
function drawTable(trial, names, { table, ns_tricks }) {
  /** @type {[Side, number | null][]} */
  const sides = [
    ["NS", ns_tricks],
    ["EW", ns_tricks === null ? null : TRICKS - ns_tricks],
  ];
  sides.sort(([, one], [, other]) => Number(other) - Number(one));
  const pairs = sides.map(([side, tricks]) =>
    make(
      "div",
      { class: "pair" },
      tricks !== null && make("b", {}, String(tricks)),
      make("div", {}, ...SEATS_OF[side].map((seat) => drawPlayer(trial, names[seat], table))),
    ),
  );
  const mine = Object.values(names).includes(trial.player.name);
  return make("li", { class: mine ? "mine" : "" }, make("h3", {}, `Table ${table}`), ...pairs);
}

/** @param {TrialRoom} trial */
function drawTables(trial) {
  const { played, finished, movement } = trial;
  const { hand, tables, results } = played ?? trial;
  const moving = played && !finished ? ", and who moves" : "";
  find("#room-title").textContent = played ? `Hand ${hand} round the room${moving}` : "The room";
  find("#movement").textContent = finished ? "" : movement.summary;
  find("#tables").replaceChildren(
    ...tables.map((names, at) => drawTable(trial, names, results[at])),
  );
}

const LAST_PLACE_SHOWN = 5;

/** @param {TrialRoom} trial */
function leaderRows({ standings, player, finished }) {
  return standings
    .filter(({ id, rank }) => finished || Number(rank) <= LAST_PLACE_SHOWN || id === player.id)
    .map(({ id, rank, name, total_text }) =>
      make(
        "tr",
        { class: id === player.id ? "mine" : "" },
        make("td", {}, String(rank)),
        make("th", { scope: "row" }, name),
        make("td", { class: "number" }, total_text),
      ),
    );
}

/** @param {TrialRoom} trial */
function drawSheets(trial) {
  drawCard(find("#card tbody"), trial);
  find("#leaders").hidden = !trial.played;
  find("#leaders-title").textContent = trial.finished ? "Final standings" : "The leaders";
  find("#leaders tbody").replaceChildren(...leaderRows(trial));
}

/** @param {TrialRoom} trial */
export function drawTrial(trial) {
  drawNews(trial);
  drawTables(trial);
  drawSheets(trial);
}
