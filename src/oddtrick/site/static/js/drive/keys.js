/** The organiser's keys that this browser holds. */

import { address, currentPath } from "../lib/addresses.js";
import { replaceState } from "../lib/history.js";
import { load, save } from "../lib/storage.js";
import { asApiError, ask } from "../transport/api.js";
import { Resender } from "./resending.js";

/** @import {DriveCredentials} from "../transport/types.js" */

const OWN_KEY = { key: "organiser" };

/** @returns {Record<string, string>} by drive */
export function savedKeys() {
  const entries = Object.entries(load("drives")?.keys ?? {});
  return Object.fromEntries(entries.filter(([, token]) => typeof token === "string"));
}

/**
 * Returns whether that worked.
 * @param {string} id
 * @param {string | null} token null to forget it
 */
export function saveKey(id, token) {
  const { [id]: _, ...others } = savedKeys();
  return save("drives", { keys: token ? { ...others, [id]: token } : others });
}

/**
 * The path of one of the organiser's pages. It holds the token only if storage cannot.
 * @param {DriveCredentials} drive
 * @param {string} [page]
 */
export function pathWithKey({ id, token }, page = "desk") {
  return `/d/${id}/${page}${saveKey(id, token) ? "" : `#key=${token}`}`;
}

/**
 * From the address, from storage, or on the server's own machine from the server.
 * Null if there is none to be had.
 * @param {string} id
 * @returns {Promise<string | null>}
 */
export async function findOrganiserKey(id) {
  const brought = new URLSearchParams(location.hash.slice(1)).get("key");
  if (brought && (await isValid(id, brought))) {
    // The organiser's screen may be on the projector, or its address passed on.
    if (saveKey(id, brought)) replaceState(null, location.pathname + location.search);
    return brought;
  }
  const kept = savedKeys()[id];
  if (kept && (await isValid(id, kept))) return kept;
  const old = kept ?? brought;
  const resender = new Resender();
  const wasReplacing = old && resender.unanswered(`drives/${id}/keys`, OWN_KEY);
  const replaced =
    wasReplacing && (await unlessRefused(replaceOwnKey({ id, token: old }, resender)));
  if (replaced) return replaced;
  const recovered = await unlessRefused(ask(`drives/${id}/token`, {}));
  if (recovered) saveKey(id, recovered.token);
  return recovered?.token ?? null;
}

/**
 * Gives the new one, and keeps it in storage, or failing that in the address.
 * @param {DriveCredentials} drive
 * @param {Resender} resender
 * @returns {Promise<string>}
 */
export async function replaceOwnKey({ id, token: old }, resender) {
  const { token } = await resender.post(`drives/${id}/keys`, OWN_KEY, { token: old, lasting: {} });
  replaceState(null, address(currentPath()) + (saveKey(id, token) ? "" : `#key=${token}`));
  return token;
}

/**
 * A link may have been cut short, and any key replaced.
 * @param {string} id
 * @param {string} token
 */
async function isValid(id, token) {
  return Boolean((await unlessRefused(ask(`drives/${id}`, undefined, { token })))?.desk);
}

/** @param {Promise<any>} request */
function unlessRefused(request) {
  return request.catch((error) => {
    if (asApiError(error).retryable) throw error;
    return null;
  });
}
