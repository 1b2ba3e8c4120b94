/** Luck or skill in one finished deal. It needs nothing of the table page. */

import { make } from "../../lib/dom.js";
import { sleep } from "../../lib/page-lifetime.js";
import { rich } from "../../lib/text.js";
import { asApiError, ask, whenFree } from "../../transport/api.js";
import { retryMs } from "../../transport/stream.js";

/** @import {LuckReport} from "../../transport/types.js" */
/** @typedef {{deal: string, seat: string, levels?: object | null}} PlayedDeal */

/** The server replays the deal several times, and experts take their time. */
const REPLAYING_MS = 60_000;

/**
 * Ask again after each failure that may pass. It waits for a busy expert with no notice.
 * @param {PlayedDeal} played
 * @param {(failures: number) => boolean} onFailure returns whether to go on asking
 */
export async function keepAskingLuck({ deal, seat, levels }, onFailure) {
  const request = () => ask("luck", { deal, seat, levels }, { timeoutMs: REPLAYING_MS });
  for (let failures = 1; ; failures++) {
    try {
      return await whenFree(request, () => {});
    } catch (error) {
      const refusal = asApiError(error);
      if (!refusal.retryable || !onFailure(failures)) throw refusal;
      await sleep(retryMs(failures, refusal));
    }
  }
}

/**
 * Fill `panel` with the figures in words, or the reason that there are none.
 * @param {HTMLElement} panel
 * @param {PlayedDeal} played
 */
export async function drawLuck(panel, played) {
  /** @param {string} text */
  const note = (text) => make("p", { class: "small" }, text);
  try {
    const { text, method } = await keepAskingLuck(played, () => {
      panel.replaceChildren(note("The figure has not arrived yet. This page will keep asking."));
      return true;
    });
    panel.replaceChildren(make("p", {}, rich(text)), note(method));
  } catch (error) {
    panel.replaceChildren(note(asApiError(error).message));
  }
}
