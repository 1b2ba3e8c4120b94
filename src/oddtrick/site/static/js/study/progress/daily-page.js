/** The page for the deal of the day: the way to its table, and the player's results. */

import { dateInWords, today } from "../../lib/dates.js";
import { find, make } from "../../lib/dom.js";
import { addressOf, onUnfinished, unfinishedGames } from "../../table/unfinished/games.js";
import { asApiError, ask, showTrouble } from "../../transport/api.js";
import { nextAttempt } from "./days.js";
import { keepBox } from "./keep-box.js";
import { helpIn, offerToShare, scoreOf } from "./share.js";
import { onProgress, progress } from "./store.js";

const DAYS_SHOWN = 30;
const RETRY_MS = 3000;

const play = find("#play-daily");
let date = today();
/** The address of a fresh table for it, once the server has given the cards. */
let freshTable = "";

function drawWayIn() {
  const begun = unfinishedGames().find(({ side }) => side?.date === date);
  const attempt = nextAttempt(date);
  if (begun) play.textContent = begun.cards ? "Carry on with today's deal" : "See my score";
  else play.textContent = attempt > 1 ? `Play it again (attempt ${attempt})` : "Play today's deal";
  play.setAttribute("href", begun ? addressOf(begun) : freshTable);
  play.hidden = !begun && !freshTable;
}

function draw() {
  const result = progress.days[date];
  find("#date").textContent = dateInWords(date);
  drawWayIn();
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

async function fetchDeal() {
  [date, freshTable] = [today(), ""];
  draw();
  try {
    const { deal, seat, levels } = await ask(`daily/${date}`);
    const link = new URLSearchParams({ deal, for: "daily", date, seat, ...levels });
    freshTable = `/#${link}`;
    drawWayIn();
  } catch (error) {
    if (asApiError(error).passing) setTimeout(fetchDeal, RETRY_MS);
    else showTrouble(asApiError(error).message);
  }
}

find("#keep-progress").append(keepBox());
onProgress(draw);
onUnfinished(drawWayIn);
// A page left open overnight moves on to the new day.
document.addEventListener("visibilitychange", () => date === today() || fetchDeal());
fetchDeal();
