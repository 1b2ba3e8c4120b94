/** The hand's timer, and its buttons. */

import { find } from "../../lib/dom.js";
import { onAClock } from "../../lib/numbers.js";
import { act, onRoom, room, secondsLeft, show, whenPressed } from "./desk.js";

const TICK_MS = 250;
const MINUTE = 60;

let tick = 0;

function drawTime() {
  clearTimeout(tick);
  const left = Math.ceil(secondsLeft() ?? 0);
  find("#time").textContent = left ? onAClock(left) : "Time is up";
  if (left && room().timer?.running) tick = setTimeout(drawTime, TICK_MS);
}

onRoom(({ timer, at_interval: atInterval, settings }) => {
  const unstarted = !timer?.running && timer?.left === settings.timer * MINUTE;
  show({
    "#timer": timer !== null && !atInterval,
    "#timer-switch": timer?.running ? "Pause" : unstarted ? "Start" : "Go on",
    "#timer-again": !unstarted,
  });
  drawTime();
});

whenPressed("#timer-switch", (pressed) =>
  act(pressed, { kind: "timer", action: room().timer?.running ? "pause" : "resume" }),
);
whenPressed("#timer-again", (pressed) => act(pressed, { kind: "timer", action: "start" }));
