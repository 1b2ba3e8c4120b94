/** The page's parts, of which one is on show. */

import { find, findAll } from "../../lib/dom.js";
import { hush, onRoom, room, whenPressed } from "./desk.js";

/**
 * @import {OrganisersRoom} from "../types.js"
 *
 * @typedef {object} Opening what happens each time that a panel is opened
 * @property {(room: OrganisersRoom) => void} [prepare] before it is drawn
 * @property {() => void} [begin] puts the cursor where the next figure goes
 */

/** @type {Record<string, ((room: OrganisersRoom) => void)[]>} */
const drawers = {};
/** @type {Record<string, Opening>} */
const openings = {};
let current = "";

/**
 * A panel is drawn only while it is on show: 400 names need not follow every score.
 * @param {string} name
 * @param {(room: OrganisersRoom) => void} draw
 */
export function onPanel(name, draw) {
  drawers[name] = [...(drawers[name] ?? []), draw];
}

/**
 * @param {string} name
 * @param {Opening} opening
 */
export function whenOpened(name, opening) {
  openings[name] = opening;
}

/** @param {string} name */
export function open(name) {
  hush();
  current = name;
  for (const panel of findAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  for (const tab of findAll("#panels button")) {
    tab.setAttribute("aria-current", String(tab.dataset.opens === name));
  }
  openings[name]?.prepare?.(room());
  drawCurrent(room());
  const panel = find(`[data-panel=${name}]`);
  find("h2", panel).focus({ preventScroll: true });
  if (panel.getBoundingClientRect().top < 0) find("#panels").scrollIntoView();
  // On a phone, this would bring up the keypad over a page not yet seen.
  if (!matchMedia("(pointer: coarse)").matches) openings[name]?.begin?.();
}

/** @param {OrganisersRoom} latest */
function drawCurrent(latest) {
  for (const draw of drawers[current] ?? []) draw(latest);
}

onRoom(drawCurrent);
whenPressed("[data-opens]", (pressed) => open(pressed.dataset.opens ?? ""));
