/** The page of deal files. The address chooses the view, so that Back, Forward and a reload work. */

import { find, findAll } from "../../lib/dom.js";
import { WaitNotice } from "../../lib/wait-notice.js";
import { Draft } from "./draft.js";
import { createEntryView } from "./entry.js";
import { createMissingHandsView, createMissingTrumpsView } from "./incomplete.js";
import { createOpeningView } from "./opening.js";
import { createRecordingView } from "./recording.js";
import { createSheetView } from "./sheet.js";

/** @param {AbortSignal} signal */
export function start(signal) {
  const seats = /** @type {HTMLInputElement[]} */ (findAll("[name=holder]"));
  const names = seats.map((input) => [input.value, input.parentElement?.textContent ?? ""]);
  const draft = new Draft(
    JSON.parse(find("#entry").dataset.games ?? ""),
    Object.fromEntries(names),
  );
  const waiting = new WaitNotice();
  const opening = createOpeningView(draft, waiting, signal);
  const entry = createEntryView(draft);
  const recording = createRecordingView(draft);
  const missingHands = createMissingHandsView(draft, entry.startFrom);
  const missingTrumps = createMissingTrumpsView(waiting, opening.openFile);
  const sheet = createSheetView();

  function route() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const chosen = history.state?.deal;
    waiting.cancel();
    if (asked.has("deal")) sheet.show(asked, history.state ?? {});
    else if (asked.has("enter")) entry.show();
    else if (asked.has("record")) recording.show();
    else if (chosen?.incomplete) missingHands.show(chosen);
    else if (chosen?.question) missingTrumps.show(chosen);
    else opening.show();
  }

  find(".skip").addEventListener("click", (event) => {
    event.preventDefault(); // following it would take the deal out of the address
    find("main > section:not([hidden]) h1").focus();
  });
  addEventListener("popstate", route, { signal });
  route();
}
