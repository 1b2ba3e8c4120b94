/** The drive as every part of the organiser's page sees it, and the one way to change it. */

import { find, findAll, make, onPress, write } from "../../lib/dom.js";
import { replaceOwnKey } from "../keys.js";
import { driveId, LiveDrive } from "../live.js";
import { askOnce, sendOnce, whyNotDone } from "../resending.js";

/** @import {OrganisersRoom} from "../types.js" */

/** @type {((room: OrganisersRoom) => void)[]} */
const drawers = [];
/** @type {LiveDrive<OrganisersRoom>} */
let live;
/** @type {Promise<unknown>} */
let latestSent = Promise.resolve();
let replacingKey = false;
const said = find("#said");

/** @param {string} token */
export function connect(token) {
  /** @param {OrganisersRoom} latest */
  const drawAll = (latest) => {
    for (const draw of drawers) draw(latest);
  };
  // The key has been replaced. On loading, the page finds the new one, or says how to.
  live = new LiveDrive("", drawAll, { token, onRefused: () => replacingKey || location.reload() });
}

export const ownKey = () => ({ id: driveId(), token: live.token ?? "" });

/**
 * Throws a `ApiError`.
 * @param {"organiser" | number} key
 */
export async function replaceKey(key) {
  replacingKey = true;
  try {
    if (key === "organiser") live.token = await replaceOwnKey(ownKey());
    else await askOnce(`drives/${driveId()}/keys`, { key }, live.token);
  } finally {
    replacingKey = false;
  }
  return true;
}

/** @param {(room: OrganisersRoom) => void} draw */
export const onRoom = (draw) => drawers.push(draw);

/** Nothing can be pressed until there is one. */
export const room = () => /** @type {OrganisersRoom} */ (live.view);
export const secondsLeft = () => live.secondsLeft;

/** @param {string} path */
export const read = (path) => live.read(path);

/**
 * Changes go one at a time, so that "Next hand" cannot overtake the last score. Throws a `ApiError`.
 * @param {string} path
 * @param {object} body
 * @param {string} [method]
 */
export function send(path, body, method) {
  const answer = latestSent.then(() => live.send(path, body, method));
  latestSent = answer.catch(() => {});
  return answer;
}

/** @param {string} text */
export function say(text) {
  said.textContent = text;
}

/** What was said of the last press no longer holds. */
export function hush() {
  for (const message of findAll("#said, [data-refusal]")) message.textContent = "";
}

/** A place for the reason, should a press beside it be refused. */
export const refusalLine = () => make("p", { class: "refusal", role: "alert", "data-refusal": "" });

/**
 * Say why, on the line nearest to what was pressed.
 * @param {Element} pressed
 * @param {string} reason
 */
export function refuse(pressed, reason) {
  let around = pressed.parentElement;
  while (around && !around.querySelector("[data-refusal]")) around = around.parentElement;
  const line = around?.querySelector("[data-refusal]");
  if (line?.parentElement?.checkVisibility?.() === false || !line) return say(reason);
  line.textContent = reason;
  line.scrollIntoView({ block: "nearest" });
}

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/**
 * Send what a press asks for. Gives the new room, or null if nothing was done.
 * @param {Element} pressed
 * @param {object} body
 * @param {string} [path]
 * @param {string} [method]
 */
export function act(pressed, body, path = "/changes", method = undefined) {
  const sending = (/** @type {object} */ whole) => send(path, whole, method);
  return attempt(pressed, () => sendOnce(path, body, sending));
}

/**
 * One at a time for each button, with any refusal beside it.
 * @template T
 * @param {Element} pressed
 * @param {() => Promise<T>} request
 */
export async function attempt(pressed, request) {
  if (busy.has(pressed)) return null;
  busy.add(pressed);
  hush();
  try {
    return await request();
  } catch (error) {
    refuse(pressed, whyNotDone(error));
    return null;
  } finally {
    busy.delete(pressed);
    rescueFocus();
  }
}

/** What was pressed may have gone from the page. */
export function rescueFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused?.getClientRects().length) return;
  findAll("main h2[tabindex]")
    .find((heading) => heading.getClientRects().length)
    ?.focus();
}

/**
 * @param {string | Node} label
 * @param {(button: HTMLElement) => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = make("button", { type: "button", ...attributes }, label);
  onPress(made, () => action(made));
  return made;
}

/**
 * @param {string} selector
 * @param {(button: HTMLElement) => unknown} action
 */
export function whenPressed(selector, action) {
  for (const found of findAll(selector)) onPress(found, () => action(found));
}

/**
 * Show or hide each part, by its selector. A string shows the part, and becomes its text.
 * @param {Record<string, string | boolean | null | undefined>} parts
 */
export function show(parts) {
  for (const [selector, state] of Object.entries(parts)) {
    const part = find(selector);
    part.hidden = !state;
    if (typeof state === "string") write(part, state);
  }
}
