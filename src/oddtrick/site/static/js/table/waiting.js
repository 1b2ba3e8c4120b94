/** Waiting for the expert, with a notice that says why. */

import { asApiError } from "../transport/api.js";

const RETRY_MS = 1000;
/** An answer that comes sooner than this needs no notice. */
const UNNOTICED_MS = 500;

let fromTable = "";
/** @type {{text: string} | null} the request that the player is waiting for */
let awaited = null;

function draw() {
  const notice = document.querySelector("#expert-notice"); // a page need not have it
  const text = awaited?.text || fromTable;
  if (notice && notice.textContent !== text) notice.textContent = text;
}

/** @param {string | null} text */
export function showTableNotice(text) {
  fromTable = text ?? "";
  draw();
}

/** The player has moved on, and an answer now would only get in the way. */
export function stopWaiting() {
  awaited = null;
  draw();
}

/**
 * Make a request, and repeat it while the expert is busy. Any number of these may wait at once.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(why: string) => void} onBusy
 * @param {() => boolean} [isWanted] once it is not, the answer is null
 */
export async function whenFree(request, onBusy, isWanted = () => true) {
  while (isWanted()) {
    try {
      const answer = await request();
      return isWanted() ? answer : null;
    } catch (error) {
      if (!asApiError(error).busy) throw error;
      if (isWanted()) onBusy(asApiError(error).message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return null;
}

/**
 * `whenFree`, with the page's notice. Returns null if the player moved on, as by asking again.
 * @template T
 * @param {string} doing what to say if it takes a while
 * @param {() => Promise<T>} request
 */
export async function patiently(doing, request) {
  const mine = { text: awaited?.text ?? "" };
  awaited = mine;
  setTimeout(() => {
    mine.text ||= doing;
    draw();
  }, UNNOTICED_MS);
  const onBusy = (/** @type {string} */ why) => {
    mine.text = why;
    draw();
  };
  try {
    return await whenFree(request, onBusy, () => awaited === mine);
  } finally {
    if (awaited === mine) stopWaiting();
  }
}
