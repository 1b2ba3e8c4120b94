/** A trial drive's page: it has the last hand scored, shows the room, and leads to the next. */

import { find, make, onPress } from "../../lib/dom.js";
import { later } from "../../lib/page-lifetime.js";
import { goToTable } from "../../table/credentials.js";
import { asApiError, ask, showErrorBanner } from "../../transport/api.js";
import {
  hasFixedPairs,
  neighbours,
  rankInWords,
  SEAT_NAMES,
  SEATS_OF,
  TRICKS,
  trumpsLabel,
  withCommas,
} from "../format.js";
import { findOrganiserKey } from "../keys.js";
import { driveId } from "../polling.js";
import { drawCard } from "../score-card.js";

/** @import {DrivePrize, DriveSeats, DriveTableResult, TrialRoom} from "../../transport/types.js" */
/** @import {Seat, Side} from "../format.js" */

const RETRY_MS = 2000;

/** @param {string} reason */
function showObstacle(reason) {
  find("#obstacle span").textContent = reason;
  find("#obstacle").hidden = !reason;
  find("#evening").hidden = Boolean(reason);
}

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {TrialRoom | null} */
  let shown = null;
  /** @type {number | undefined} */
  let retry;

  /** @param {TrialRoom} trial */
  function draw(trial) {
    const first = shown === null;
    shown = trial;
    showObstacle(trial.discarded ? "This drive has been deleted." : "");
    if (trial.discarded) return;
    drawTrial(trial);
    if (first) find("#play").focus({ preventScroll: true });
  }

  /** Gives the credentials for the hand on show, unless another tab has played it meanwhile. */
  async function catchUp() {
    clearTimeout(retry);
    try {
      const token = await findOrganiserKey(driveId());
      if (!token)
        return showObstacle("This drive can be played only in the browser that started it.");
      /** @type {TrialRoom} */
      const trial = await ask(`drives/${driveId()}/trial`, {}, { token });
      const expected = shown?.hand === trial.hand;
      if (!shown || trial.version >= shown.version) draw(trial);
      return expected && trial.my_table && { id: trial.my_table.id, token };
    } catch (error) {
      const refusal = asApiError(error);
      if (!refusal.retryable) return showObstacle(refusal.message);
      showErrorBanner(refusal.message);
      retry = later(RETRY_MS, catchUp);
    }
  }

  onPress(find("#play"), async () => {
    const credentials = await catchUp();
    if (credentials) goToTable(credentials);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  catchUp();
}

/** @param {TrialRoom} trial */
function move({ player: { table, from_table } }) {
  if (table === from_table) return `You stay at table ${table}.`;
  return `You move ${Number(table) > Number(from_table) ? "up" : "round"} to table ${table}.`;
}

/** @param {TrialRoom} trial */
function headlines(trial) {
  const { played, player, card, place, finished } = trial;
  if (!played || !place) return ["Your trial drive", "Nothing has been scored yet."];
  const placing = rankInWords(place) + (hasFixedPairs(trial) ? " pairs" : "");
  const ours = card[played.hand - 1].score ?? 0;
  const result = `${ours > TRICKS - ours ? "won" : "lost"} hand ${played.hand}, ${ours}–${TRICKS - ours}`;
  if (finished) {
    const won = trial.prizes.find((prize) => isMine(trial, prize));
    const prize = won ? ` You take a prize: ${won.title.toLowerCase()}.` : "";
    return [`You came ${placing}`, `You ${result}, and finished on ${player.total_text}.${prize}`];
  }
  const half = played.hand === trial.settings.interval ? "At half-time you" : "You";
  const standing = `${half} have ${player.total_text}, and are ${placing}.`;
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
  const { partner, opponents } = neighbours(names, seat);
  const deals = !dealer ? "" : dealer === seat ? " You deal." : ` ${names[dealer]} deals.`;
  find("#next-hand").replaceChildren(`Hand ${hand} of ${hands}: `, trumpsLabel(trumps));
  find("#next-seat").replaceChildren(
    `You sit ${SEAT_NAMES[seat]} at table ${player.table}. Your partner is `,
    make("strong", {}, partner),
    `, against ${opponents.join(" and ")}.${deals}`,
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
  const beaten = withCommas(others.map(({ name }) => name.replace(/^You\b/, "you"))).join("");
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
function drawTrial(trial) {
  drawNews(trial);
  drawTables(trial);
  drawCard(find("#card tbody"), trial);
  find("#leaders").hidden = !trial.played;
  find("#leaders-title").textContent = trial.finished ? "Final standings" : "The leaders";
  find("#leaders tbody").replaceChildren(...leaderRows(trial));
}
