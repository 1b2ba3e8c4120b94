/** The page for the deal of the day: the way to its table, and the player's results. */

import { address } from "../../lib/addresses.js";
import { find, make } from "../../lib/dom.js";
import { dateInWords, today } from "../../lib/format.js";
import { later } from "../../lib/page-lifetime.js";
import { addressOf, onUnfinished, unfinishedGames } from "../../table/unfinished.js";
import { asApiError, ask, showErrorBanner } from "../../transport/api.js";
import { helpIn, nextAttempt, offerToShare, scoreOf } from "./days.js";
import { keepBox } from "./keep-box.js";
import { progressStore } from "./store.js";

const DAYS_SHOWN = 30;
const RETRY_MS = 3000;

/**
 * @param {string} date
 * @param {string} freshTable its address, or empty until the server has given the cards
 */
function drawPlayLink(date, freshTable) {
  const play = find("#play-daily");
  const begun = unfinishedGames().find(({ side }) => side?.date === date);
  const attempt = nextAttempt(date);
  if (begun) play.textContent = begun.cards ? "Carry on with today's deal" : "See my score";
  else play.textContent = attempt > 1 ? `Play it again (attempt ${attempt})` : "Play today's deal";
  play.setAttribute("href", begun ? addressOf(begun) : freshTable);
  play.hidden = !begun && !freshTable;
}

/** @param {string} date */
function drawResults(date) {
  const { progress } = progressStore();
  const result = progress.days[date];
  find("#date").textContent = dateInWords(date);
  if (result) offerToShare(find("#share"), date, result);
  else find("#share").replaceChildren();

  const days = Object.keys(progress.days).sort().reverse().slice(0, DAYS_SHOWN);
  const rows = days.map((day) => {
    const done = progress.days[day];
    const help = helpIn(done) && make("div", { class: "small" }, helpIn(done));
    const cells = [String(done.made), done.worth.toFixed(1), scoreOf(done)];
    const heading = make("th", { scope: "row" }, dateInWords(day), help);
    return make("tr", {}, heading, ...cells.map((text) => make("td", {}, text)));
  });
  find("#results tbody").replaceChildren(...rows);
  find("#results").hidden = !rows.length;
  find("#no-results").hidden = rows.length > 0;
}

/** @param {AbortSignal} signal */
export function start(signal) {
  let [date, freshTable] = [today(), ""];

  function draw() {
    drawPlayLink(date, freshTable);
    drawResults(date);
  }

  async function fetchDeal() {
    [date, freshTable] = [today(), ""];
    draw();
    try {
      const { deal, seat, levels } = await ask(`daily/${date}`);
      const link = new URLSearchParams({ deal, for: "daily", date, seat, ...levels });
      freshTable = address(`/#${link}`);
      drawPlayLink(date, freshTable);
    } catch (error) {
      if (asApiError(error).retryable) later(RETRY_MS, fetchDeal);
      else showErrorBanner(asApiError(error).message);
    }
  }

  find("#keep-progress").append(keepBox());
  progressStore().subscribe(draw);
  onUnfinished(() => drawPlayLink(date, freshTable), signal);
  // A page left open overnight moves on to the new day.
  document.addEventListener("visibilitychange", () => date === today() || fetchDeal(), { signal });
  fetchDeal();
}
