/** Undo and Redo, always in sight, each saying what it would do. */

import { enable, find } from "../../lib/dom.js";
import { act, onRoom, room, say, show, whenPressed } from "./desk.js";

const said = find("#said");

function drawBar() {
  const { desk } = room();
  enable(find("#undo"), desk.undo !== null);
  enable(find("#redo"), desk.redo !== null);
  show({
    "#undo-text": desk.undo ?? "Nothing to undo yet.",
    "#redo-text": desk.redo,
    "#redoing": desk.redo !== null,
  });
  find("#undo-text").hidden = Boolean(desk.undo && said.textContent?.startsWith(desk.undo));
}

onRoom(drawBar);
// What has just been said above the button need not be said again beside it.
new MutationObserver(drawBar).observe(said, { childList: true });

for (const [kind, reverse, done] of /** @type {const} */ ([
  ["undo", "redo", "Undone"],
  ["redo", "undo", "Done again"],
])) {
  whenPressed(`#${kind}`, async (pressed) => {
    const after = await act(pressed, { kind, version: room().version });
    const what = after?.desk[reverse];
    if (after) say(what ? `${done}: ${what}` : "That had been done already.");
  });
}

// Whatever has the focus is scrolled clear of the bar, however many lines that has.
new ResizeObserver(([{ borderBoxSize }]) => {
  document.documentElement.style.setProperty("--undo-bar", `${borderBoxSize[0].blockSize}px`);
}).observe(find("#undo-bar"));
