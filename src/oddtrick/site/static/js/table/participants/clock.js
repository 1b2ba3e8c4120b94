/** The turn timer. The server keeps the time and makes the late move; this only counts down. */

import { find } from "../../lib/dom.js";
import { onAClock } from "../../lib/numbers.js";
import { announce } from "../../lib/speech.js";
import { onFeed, onScene, presenter } from "../play.js";
import { awaitsMe } from "./people.js";

const TICK_MS = 250;
const WARNING_SECONDS = 10;

const clock = find("#clock");

/** @type {{endsAt: number, longest: number, mine: boolean} | null} */
let turn = null;
let warned = false;
/** @type {number | undefined} */
let ticking;

function draw() {
  // While earlier moves are being shown, the time is not that of the turn on show.
  clock.hidden = !turn || !presenter.idle;
  if (!turn || clock.hidden) return;
  const { endsAt, longest, mine } = turn;
  // The server allows a little more, for showing those moves.
  const seconds = Math.min(longest, Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
  const text = onAClock(seconds);
  if (clock.textContent !== text) clock.textContent = text;
  const late = mine && seconds <= Math.min(WARNING_SECONDS, longest / 2);
  clock.classList.toggle("late", late);
  if (late && !warned) announce(`${seconds} seconds left, and then the computer moves for you.`);
  warned = late;
}

onFeed(({ company }) => {
  clearInterval(ticking);
  turn = null;
  if (typeof company?.seconds_left !== "number") return;
  const endsAt = Date.now() + company.seconds_left * 1000;
  turn = { endsAt, longest: company.settings.timer, mine: awaitsMe(company) };
  ticking = setInterval(draw, TICK_MS);
});
onScene(draw);
