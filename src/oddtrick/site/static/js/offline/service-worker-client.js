/** The page's side of `tools/site/service-worker.js`: installing it, and changing to a new one. */

import { address } from "../lib/addresses.js";

const CHECK_MS = 60 * 60 * 1000;
const RETRY_MS = 60 * 1000;
const PATIENCE_MS = 3000;

/** @typedef {"unsupported" | "storing" | "stored" | "incomplete" | "full"} Copy */

/** Whether the site is stored for use offline, and what has become of a newer release. */
export const state = {
  copy: /** @type {Copy | null} */ (null),
  update: /** @type {"ready" | "full" | null} */ (null),
};
export const changes = new EventTarget();

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let nextCheckAt = 0;

/** @param {Partial<typeof state>} news */
function note(news) {
  Object.assign(state, news);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {ServiceWorker} worker
 * @param {"store" | "alone?" | "take over"} message
 * @returns {Promise<any>}
 */
function askWorker(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * A worker that is stuck must not hold up a change of page.
 * @param {Promise<unknown>} answer
 */
export const promptly = (answer) =>
  Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** @param {"incomplete" | "full"} why */
function noteFailure(why) {
  if (why === "incomplete") nextCheckAt = Date.now() + RETRY_MS;
  if (!registration?.active) note({ copy: why });
  else if (why === "full") note({ update: why });
}

function noteWaiting() {
  if (registration?.waiting && registration.active) note({ update: "ready" });
}

function followInstalling() {
  registration?.installing?.addEventListener("statechange", noteWaiting);
}

/** The worker replaces any file that has been erased, so "stored" is true when it is said. */
async function confirmCopy() {
  if (!registration?.active) return;
  const copy = await askWorker(registration.active, "store");
  if (copy === "incomplete") nextCheckAt = Date.now() + RETRY_MS;
  note({ copy });
}

async function check() {
  nextCheckAt = Date.now() + CHECK_MS;
  try {
    registration = await navigator.serviceWorker.register(address("/service-worker.js"));
  } catch (error) {
    if (error instanceof TypeError) noteFailure("incomplete");
    else note({ copy: "unsupported" });
  }
  if (!registration) return;
  registration.onupdatefound = followInstalling;
  followInstalling();
  noteWaiting();
  if (registration.active) {
    confirmCopy();
    await registration.update().catch(() => noteFailure("incomplete"));
  } else if (registration.installing) note({ copy: "storing" });
}

/** Store the site, and look for a newer one for as long as this document lasts. */
export function keepSiteStored() {
  if (nextCheckAt) return;
  if (!navigator.serviceWorker) return note({ copy: "unsupported" });
  navigator.serviceWorker.onmessage = ({ data }) => noteFailure(data);
  navigator.serviceWorker.addEventListener("controllerchange", confirmCopy);
  const checkIfDue = () => !document.hidden && Date.now() >= nextCheckAt && check();
  setInterval(checkIfDue, RETRY_MS);
  document.addEventListener("visibilitychange", checkIfDue);
  addEventListener("online", check);
  check();
}

/** Whether a new release is waiting, and no other window is using this one. */
export async function canChangeRelease() {
  const waiting = registration?.active && registration.waiting;
  return Boolean(waiting && (await promptly(askWorker(waiting, "alone?"))));
}

/**
 * After this the document's own files are gone, so the caller must load a new one. It waits for the
 * old worker to fall idle, which takes half a minute if a request has just woken it.
 */
export async function changeRelease() {
  const changed = new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
  });
  if (registration?.waiting) askWorker(registration.waiting, "take over");
  await changed;
}
