/** The expert's word on the player's card, or on Hint's. Play never waits for it. */

import { settings } from "../lib/settings.js";
import { askIfFree } from "../transport/api.js";

/** @import {Table} from "./table.js" */
/** @import {Frame, SecondOpinion} from "../transport/types.js" */

/** After one of these, a word on an earlier card would be out of place. */
const FRESH_STARTS = ["deal", "result", "take_back"];

/** @param {Table} table */
export function addSecondOpinions(table) {
  /** @type {{frame: Frame, asked: boolean, answer?: SecondOpinion | null} | null} */
  let latest = null;

  function showAnswer() {
    const remark = latest?.answer?.remark;
    if (!latest || !remark || table.playback.version < latest.frame.version) return;
    const { frame } = latest;
    latest = null;
    if (frame.kind === "hint") table.coach.addToHint(remark);
    else table.coach.pin(frame.when, remark, Boolean(table.feed?.can_take_back));
  }

  table.onFeed(async ({ frames, bot_to_move }, catchingUp) => {
    for (const frame of frames) {
      if (frame.checkable && !catchingUp) latest = { frame, asked: false };
      else if (frame.mine || FRESH_STARTS.includes(frame.kind)) latest = null;
    }
    const [question, { credentials }] = [latest, table.connection];
    // The expert's own moves come first.
    if (!question || question.asked || bot_to_move || !credentials || !settings.opinions) return;
    question.asked = true;
    const path = `tables/${credentials.id}/second-opinion`;
    question.answer = await askIfFree(path, { version: question.frame.version }, credentials.token);
    showAnswer();
  });
  table.onScene(showAnswer);
}
