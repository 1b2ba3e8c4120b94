/** The expert's figure for a move, on its card or its button. */

import { make } from "../../lib/dom.js";
import { spoken } from "../../lib/text.js";

/** @import {Figure} from "../types.js" */

/**
 * A tag for the eye and words for a screen reader, or null if the move has no figure.
 * @param {Figure[] | undefined} figures the expert's choice comes first
 * @param {string} move
 */
export function figureFor(figures, move) {
  const figure = figures?.find((other) => other.move === move);
  if (!figure) return null;
  const chosen = figure === figures?.[0];
  const attributes = { class: chosen ? "figure chosen" : "figure", "aria-hidden": "true" };
  return {
    tag: make("span", attributes, figure.text),
    words: spoken(figure.spoken) + (chosen ? ", the expert's choice" : ""),
  };
}
