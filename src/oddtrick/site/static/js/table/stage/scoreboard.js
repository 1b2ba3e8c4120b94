/** The score in the bar above the felt, and trumps in its corner. */

import { find, make, redraw } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";

/** @import {ScoreCell} from "../../transport/types.js" */

/** With more digits and signs than this, a phone's bar has each name under its figure. */
const USUAL_DIGITS = 5;
/** A longer track is drawn without its notches. */
const MOST_NOTCHES = 13;

/**
 * It is for the eye: the label and the figure say the same.
 * @param {number} mark
 * @param {number} length
 */
function drawTrack(mark, length) {
  const track = make("i", { class: mark < 0 ? "track in-debt" : "track" });
  track.style.setProperty("--notches", String(length > MOST_NOTCHES ? 1 : length));
  track.style.setProperty("--reached", String(Math.min(1, Math.abs(mark) / length)));
  return track;
}

/** @param {ScoreCell} cell */
function drawCell({ label, figures, sides, track }) {
  const tracks = track?.marks.map((mark) => drawTrack(mark, track.length)) ?? [];
  const isShared = tracks.length !== figures.length || !sides.length;
  const values = figures.map(([name, value], place) =>
    make(
      "span",
      place in sides ? { "data-side": String(sides[place]) } : {},
      name !== "" && make("span", {}, `${name} `),
      make("b", {}, rich(value)),
      " ",
      !isShared && tracks[place],
    ),
  );
  const value = make("dd", {}, ...values, ...(isShared ? tracks : []));
  return make("div", {}, make("dt", {}, rich(label)), value);
}

/**
 * @param {HTMLElement} stage
 * @param {ScoreCell[]} cells
 */
export function drawScoreboard(stage, cells) {
  const [scores, trumps] = ["score", "trumps"].map((topic) =>
    cells.filter((cell) => cell.topic === topic),
  );
  const bar = find(".scoreboard", stage);
  redraw(bar, scores, drawCell);
  const values = scores.flatMap(({ figures }) => figures.map(([, value]) => value));
  bar.classList.toggle("dense", values.join("").length > USUAL_DIGITS);
  redraw(find(".trumps", stage), trumps, drawCell);
}
