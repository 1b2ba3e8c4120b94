/** Figures on their way to the server. They are stored, so that a reload loses none. */

import { load, save } from "../../lib/storage.js";
import { asApiError } from "../../transport/api.js";
import { driveId } from "../live.js";
import { say, send } from "./desk.js";

/**
 * @typedef {object} Request
 * @property {string} path
 * @property {object} body
 * @property {string} [method]
 * @property {string} words such as "9 for table 3 in hand 5"
 */

export const RETRY_MS = 2000;

const ENTRY = `drive-unsent.${driveId()}`;

/** @returns {Record<string, Request>} by box */
const stored = () => load(ENTRY)?.requests ?? {};

/**
 * @param {string} box
 * @param {Request | null} request null once it has been answered, or typed over
 */
export function hold(box, request) {
  const { [box]: _, ...others } = stored();
  const requests = request ? { ...others, [box]: request } : others;
  save(ENTRY, Object.keys(requests).length ? { requests } : null);
}

/** Send what an earlier page left, and say what became of it. */
export async function sendLeftovers() {
  const outcomes = [];
  for (const box of Object.keys(stored())) {
    outcomes.push(await delivered(box));
    say(outcomes.join(" "));
  }
}

/**
 * @param {string} box
 * @returns {Promise<string>}
 */
async function delivered(box) {
  const request = stored()[box];
  if (!request) return "";
  let outcome = `The ${request.words}, typed earlier, has reached Oddtrick.`;
  try {
    await send(request.path, request.body, request.method);
  } catch (error) {
    const { passing, message } = asApiError(error);
    if (passing) return new Promise((done) => setTimeout(() => done(delivered(box)), RETRY_MS));
    outcome = `The ${request.words}, typed earlier, was not saved. ${message}`;
  }
  if (JSON.stringify(stored()[box]) === JSON.stringify(request)) hold(box, null);
  return outcome;
}
