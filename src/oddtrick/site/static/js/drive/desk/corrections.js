/** Changing a past hand's score, and taking back the last move on. */

import { find, make, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { asApiError } from "../../transport/api.js";
import { act, onRoom, read, rescueFocus, room, say, show, whenPressed } from "./desk.js";
import { beginEntry } from "./hand.js";
import { onPanel, open } from "./panels.js";
import { askAbout } from "./questions.js";
import { ScoreSheet } from "./score-sheet.js";

/** @import {OrganisersRoom} from "../types.js" */

/** @type {HTMLSelectElement} */
const chooser = find("#past-hand");
/** Until a hand is chosen, the latest is shown. */
let chosen = 0;
let fetches = 0;
/** @type {Promise<void>} */
let drawn = Promise.resolve();

const sheet = new ScoreSheet({
  name: "past",
  isCurrent: false,
  afterChoice: rescueFocus,
  async afterSave() {
    await drawn;
    askAbout(Number(chooser.value));
  },
});

/** @param {OrganisersRoom} latest */
function lastPlayed({ hand, finished, settings }) {
  return settings.paper ? 0 : finished ? hand : hand - 1;
}

/** @param {OrganisersRoom} latest */
const pastDispute = (latest) => latest.desk.disputes.find(({ hand }) => hand <= lastPlayed(latest));

async function drawSheet() {
  const mine = ++fetches;
  try {
    const hand = await read(`/hands/${chooser.value}`);
    if (mine === fetches) sheet.show(hand);
  } catch (error) {
    asApiError(error);
    // The boxes on show must never pass for another hand's.
    if (mine === fetches && sheet.hand) chooser.value = String(sheet.hand);
  }
}

/** @param {OrganisersRoom} latest */
function takingBack({ hand, finished, results }) {
  if (finished) return `Go back to hand ${hand}, as it was before the drive finished.`;
  const scores = results.filter((result) => result.ns_tricks !== null).length;
  const lost = scores ? ` This sets aside the ${counted(scores, "score")} for hand ${hand}.` : "";
  return `Everybody goes back to their seats for hand ${hand - 1}.${lost}`;
}

onPanel("corrections", (latest) => {
  const { hand, finished, settings } = latest;
  const last = lastPlayed(latest);
  const hands = Array.from({ length: last }, (_, at) => String(at + 1));
  // A live update must not take away the hand that is being worked on.
  if (find("#past").contains(document.activeElement)) chosen = Number(chooser.value);
  redraw(chooser, hands, (value) => make("option", { value }, `Hand ${value}`));
  chooser.value = String(Math.min(chosen || last, last));
  show({
    "#past": last > 0,
    "#no-past": !last && !settings.paper,
    "#paper-past": settings.paper,
    "#taking-back": hand > 1 || finished,
    "#take-back": finished ? "Take back the finish" : `Take back the move to hand ${hand}`,
    "#take-back-text": takingBack(latest),
  });
  if (last) drawn = drawSheet();
});

onRoom((latest) => {
  const dispute = pastDispute(latest);
  show({
    "#past-dispute": Boolean(dispute),
    "#past-dispute span":
      dispute && `Hand ${dispute.hand} has different scores for table ${dispute.table}.`,
  });
});

chooser.addEventListener("change", () => {
  chosen = Number(chooser.value);
  drawn = drawSheet();
});

whenPressed("#past-dispute button", async () => {
  const dispute = pastDispute(room());
  if (!dispute) return;
  chosen = dispute.hand;
  open("corrections");
  await drawn;
  sheet.rows[dispute.table - 1]?.wanting?.focus();
});

whenPressed("#take-back", async (pressed) => {
  const back = await act(pressed, { kind: "take_back", version: room().version });
  if (!back) return;
  open("hand");
  beginEntry();
  say(back.desk.undo ?? "");
});
