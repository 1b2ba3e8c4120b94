/** Ticks for finished lessons, solved puzzles and famous deals. They are part of progress. */

import { stopBeingNew } from "../../table/newcomer.js";
import { change, progress } from "./store.js";

/** @import {MarkKind} from "./types.js" */

export { keepBox, offerToKeep } from "./keep-box.js";
/** Ticks can arrive from another open page at any time, so draw them in a listener. */
export { onProgress as onMarks } from "./store.js";

/** @param {MarkKind} kind */
export const marked = (kind) => new Set(progress.marks[kind]);

/**
 * @param {MarkKind} kind
 * @param {string} name of letters, digits, hyphens and underscores
 */
export function mark(kind, name) {
  stopBeingNew();
  change(({ marks }) => {
    marks[kind] = [...marked(kind).add(String(name))];
  });
}
