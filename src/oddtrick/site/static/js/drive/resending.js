/** Changes that are safe to send again: the server carries out each `request_id` once. */

import { load, save } from "../lib/storage.js";
import { asApiError, ask } from "../transport/api.js";

/** @typedef {{path: string, intent: string, body: object}} Request */

const NO_ANSWER = "No answer came, so that may not have been done. It is safe to try again.";

const ENTRY = "drive-request";

/** The last press, until it is answered. It outlasts a reload. */
let unanswered = /** @type {Request | null} */ (load(ENTRY, "sessionStorage"));

/** @param {Request | null} request */
function remember(request) {
  unanswered = request;
  save(ENTRY, request, "sessionStorage");
}

/**
 * `crypto.randomUUID` needs HTTPS, which a hall's Wi-Fi does not have.
 * @param {object} body
 */
export function withRequestId(body) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return { ...body, request_id: bytes.map((n) => n.toString(16).padStart(2, "0")).join("") };
}

/**
 * Send what a press asks for. If the same press had no answer last time, that very request goes
 * again, though the page may have seen a later `version` since.
 * @template T
 * @param {string} path
 * @param {object} body
 * @param {(body: object) => Promise<T>} send
 */
export async function sendOnce(path, body, send) {
  const intent = JSON.stringify({ ...body, version: undefined });
  const first = unanswered?.path === path && unanswered.intent === intent && unanswered;
  const request = first || { path, intent, body: withRequestId(body) };
  const forget = () => unanswered === request && remember(null);
  remember(request);
  try {
    const answer = await send(request.body);
    forget();
    return answer;
  } catch (error) {
    if (!asApiError(error).passing) forget();
    throw error;
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export const askOnce = (path, body, token) =>
  sendOnce(path, body, (whole) => ask(path, whole, { token }));

/**
 * @param {string} path
 * @param {object} body
 */
export const isUnanswered = (path, body) =>
  unanswered?.path === path && unanswered.intent === JSON.stringify(body);

/** @param {unknown} error */
export function whyNotDone(error) {
  const { status, message } = asApiError(error);
  return status ? message : NO_ANSWER;
}
