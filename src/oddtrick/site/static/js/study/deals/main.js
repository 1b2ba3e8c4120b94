/** Chooses the view from the address, so that Back, Forward and a reload all work. */

import { find } from "../../lib/dom.js";
import { stopWaiting } from "../../table/waiting.js";
import { showEntry } from "./entry.js";
import { showIncomplete } from "./incomplete.js";
import { showOpening } from "./opening.js";
import { showQuestion } from "./question.js";
import { showRecording } from "./recording.js";
import { showSheet } from "./sheet.js";

function route() {
  const asked = new URLSearchParams(location.hash.slice(1));
  stopWaiting();
  if (asked.has("deal")) showSheet(asked, history.state ?? {});
  else if (asked.has("enter")) showEntry();
  else if (asked.has("record")) showRecording();
  else if (history.state?.deal?.incomplete) showIncomplete(history.state);
  else if (history.state?.deal?.question) showQuestion(history.state);
  else showOpening();
}

find(".skip").addEventListener("click", (event) => {
  event.preventDefault(); // following it would take the deal out of the address
  find("main > section:not([hidden]) h1").focus();
});
addEventListener("popstate", route);
route();
