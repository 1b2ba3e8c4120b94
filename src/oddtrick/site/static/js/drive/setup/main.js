/** The page that sets up a drive. */

import { find, make } from "../../lib/dom.js";
import { asApiError } from "../../transport/api.js";
import { addressWithKey } from "../keys.js";
import { askOnce } from "../resending.js";
import { copy } from "./copy.js";
import { copiedId, forget, restore } from "./draft.js";
import { eveningStep } from "./evening-step.js";
import { wholeOrder } from "./order.js";
import { playersStep } from "./players-step.js";
import { seatsStep } from "./seats-step.js";
import { Steps } from "./steps.js";

async function start() {
  const drive = await askOnce("drives", wholeOrder());
  forget();
  location.replace(addressWithKey(drive));
}

async function begin() {
  const [restored, note] = [restore(), find("#copied")];
  try {
    if (copiedId && !restored) await copy(copiedId);
  } catch (error) {
    const afresh = make("a", { href: "/drives/new" }, "Set up a new drive instead");
    note.append(`That drive could not be copied. ${asApiError(error).message} `, afresh);
    return;
  }
  if (copiedId) note.append("This is a copy. The earlier drive and its scores stay as they are.");
  new Steps({ players: playersStep, evening: eveningStep, seats: seatsStep }, start);
}

// Back can bring the page out of memory, with a drive that has since been started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
begin();
