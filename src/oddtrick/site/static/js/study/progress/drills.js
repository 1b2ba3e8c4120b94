/** Drills: positions in which the player went wrong, which come back until they go right. */

import { mergeDrills } from "./merge.js";
import { noteToday } from "./run.js";
import { progressStore } from "./store.js";

/** Every drill that has not retired, the one that falls due soonest first. */
export function waitingDrills() {
  return Object.entries(progressStore().progress.drills)
    .map(([name, drill]) => ({ name, ...drill }))
    .sort((a, b) => a.due - b.due);
}

/**
 * How many drills are due, and their page's path from the site's root; or null if none is.
 * @returns {{count: number, path: string} | null}
 */
export function drillsDue() {
  const count = waitingDrills().filter(({ due }) => due <= Date.now()).length;
  return count ? { count, path: "/drills" } : null;
}

/** @param {string} name */
export function retireDrill(name) {
  progressStore().change((now) => {
    noteToday(now);
    now.marks.drills = [...new Set(now.marks.drills).add(name)];
    mergeDrills(now, {});
  });
}

/**
 * It falls due again when the player's own tomorrow begins.
 * @param {string} name
 */
export function putOffDrill(name) {
  progressStore().change((now) => {
    noteToday(now);
    if (now.drills[name]) now.drills[name].due = new Date().setHours(24, 0, 0, 0);
  });
}
