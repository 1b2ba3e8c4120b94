/** The hand's timer, counted down between the server's answers. */

import { find, make, redraw } from "../../lib/dom.js";
import { onAClock } from "../../lib/numbers.js";

/** @import {Heading} from "../types.js" */

const TICK_MS = 250;
const timer = find("#timer");

/** @param {() => {view: Heading | null, secondsLeft: number | null} | null} source */
export function keepTime(source) {
  const tick = () => {
    const { view, secondsLeft = null } = source() ?? {};
    timer.hidden = !view || secondsLeft === null || view.at_interval;
    if (view && secondsLeft !== null) draw(view, Math.ceil(secondsLeft));
  };
  setInterval(tick, TICK_MS);
}

/**
 * @param {Heading} view
 * @param {number} seconds
 */
function draw(view, seconds) {
  const stopped = seconds < view.settings.timer * 60 ? "Paused" : "Time allowed";
  const label = !seconds ? "Time is up" : view.timer?.running ? "Time left" : stopped;
  const figures = onAClock(seconds);
  timer.classList.toggle("over", !seconds);
  redraw(timer, [`${label} `, figures], (text) => make(text === figures ? "b" : "span", {}, text));
}
