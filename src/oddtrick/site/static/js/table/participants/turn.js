/** Whose turn it is at a shared table: the timer, and a sign for someone who has looked away. */

import { find } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { sound } from "../../lib/sound.js";
import { announce } from "../../lib/speech.js";
import { awaitsMe } from "./people.js";

/** @import {Table} from "../table.js" */

const TICK_MS = 250;
const WARNING_SECONDS = 10;
const SIGN = "Your turn · ";

/**
 * The server keeps the time and makes the late move; this only counts down.
 * @param {Table} table
 */
export function addClock(table) {
  const clock = find("#clock");

  /** @type {{endsAt: number, longest: number, mine: boolean} | null} */
  let turn = null;
  let warned = false;
  /** @type {number | undefined} */
  let ticking;

  function draw() {
    // While earlier moves are being shown, the time is not that of the turn on show.
    clock.hidden = !turn || !table.playback.idle;
    if (!turn || clock.hidden) return;
    const { endsAt, longest, mine } = turn;
    // The server allows a little more, for showing those moves.
    const seconds = Math.min(longest, Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
    const text = formatClock(seconds);
    if (clock.textContent !== text) clock.textContent = text;
    const late = mine && seconds <= Math.min(WARNING_SECONDS, longest / 2);
    clock.classList.toggle("late", late);
    if (late && !warned) announce(`${seconds} seconds left, and then the computer moves for you.`);
    warned = late;
  }

  table.onFeed(({ company: participants }) => {
    clearInterval(ticking);
    turn = null;
    if (typeof participants?.seconds_left !== "number") return;
    const endsAt = Date.now() + participants.seconds_left * 1000;
    turn = { endsAt, longest: participants.settings.timer ?? 0, mine: awaitsMe(participants) };
    ticking = setInterval(draw, TICK_MS);
  });
  table.onScene(draw);
  table.signal.addEventListener("abort", () => clearInterval(ticking));
}

/**
 * A mark in the tab's title, and a sound, when the others are waiting for this player.
 * @param {Table} table
 */
export function addTurnSignal(table) {
  let awaited = false;
  let signed = false;

  function draw() {
    // A hidden tab shows no frames, so there the feed is all there is to go by.
    const due = awaited && (document.hidden || table.playback.idle);
    const title = (due ? SIGN : "") + document.title.replace(SIGN, "");
    if (document.title !== title) document.title = title;
    if (due && !signed) sound("turn");
    signed = due || (signed && awaited);
  }

  table.onFeed(({ company: participants, frames }) => {
    awaited = Boolean(participants && awaitsMe(participants));
    if (frames.some(({ kind }) => kind === "move")) signed = false;
  });
  table.onScene(draw);
}
