/** The page's parts, of which one is on show. */

import { find, findAll } from "../../dom.js";
import { hush, onRoom, room, whenPressed } from "./desk.js";

/** @import {OrganisersRoom} from "../types.js" */

/** @type {Record<string, ((room: OrganisersRoom) => void)[]>} */
const drawers = {};
/** @type {Record<string, ((room: OrganisersRoom) => void) | undefined>} */
const preparers = {};
let current = "";

/**
 * A panel is drawn only while it is on show: 400 names need not follow every score.
 * @param {string} name
 * @param {(room: OrganisersRoom) => void} draw
 * @param {(room: OrganisersRoom) => void} [prepare] each time that it is opened
 */
export function onPanel(name, draw, prepare) {
  preparers[name] ??= prepare;
  drawers[name] = [...(drawers[name] ?? []), draw];
}

/** @param {string} name */
export function select(name) {
  current = name;
  for (const panel of findAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
  for (const tab of findAll("#panels button")) {
    tab.setAttribute("aria-current", String(tab.dataset.opens === name));
  }
  preparers[name]?.(room());
  drawCurrent(room());
}

/** @param {string} name */
export function open(name) {
  hush();
  select(name);
  const panel = find(`[data-panel=${name}]`);
  find("h2", panel).focus({ preventScroll: true });
  if (panel.getBoundingClientRect().top < 0) find("#panels").scrollIntoView();
}

/** @param {OrganisersRoom} latest */
function drawCurrent(latest) {
  for (const draw of drawers[current] ?? []) draw(latest);
}

onRoom(drawCurrent);
whenPressed("[data-opens]", (pressed) => open(pressed.dataset.opens ?? ""));
