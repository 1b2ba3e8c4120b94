/** Choosing which score cards to print. */

import { find, make, redraw } from "../../lib/dom.js";
import { LiveDrive } from "../live.js";
import { byName } from "../names.js";
import { layOut, showDrive } from "./paper.js";
import { MOST_HANDS_ON_HALF_A_SHEET, scoreCard } from "./score-card.js";

/** @import {Card, ScoreCards} from "./types.js" */

/** @type {HTMLSelectElement} */
const whose = find("#whose");
/** @type {HTMLInputElement[]} */
const [count, large, filled] = [find("#count"), find("#large"), find("#filled")];

/** @type {LiveDrive<ScoreCards>} */
const live = new LiveDrive("/score-cards", draw);
find("#choices").addEventListener("input", () => live.view && draw(live.view));

/** @param {Card} card */
const nameOn = (card) => card.names.join(" and ");

/** @param {ScoreCards} drive */
function draw(drive) {
  const cards = byName(drive.cards.map((card) => ({ ...card, name: nameOn(card) })));
  offerNames(cards);
  if (whose.value !== "blank") count.value = String(cards.filter((card) => !card.has_left).length);
  find("#count-field").hidden = whose.value !== "blank";

  const mustBeLarge = drive.settings.hands > MOST_HANDS_ON_HALF_A_SHEET;
  const begun = drive.hand > 1 || drive.finished;
  const mayFill = whose.value !== "blank" && begun && !drive.settings.paper;
  find("#seats-may-change").hidden = begun || whose.value === "blank";
  find("#large-field").hidden = mustBeLarge;
  find("#filled-field").hidden = !mayFill;
  const how = { large: mustBeLarge || large.checked, filled: mayFill && filled.checked };

  showDrive(drive);
  layOut(
    chosen(cards, how.filled).map((card) => scoreCard(drive, card, how)),
    how.large ? 1 : 2,
  );
}

/** @param {Card[]} cards */
function offerNames(cards) {
  const before = whose.value;
  const names = cards.map((card) => ({ value: String(card.id), text: nameOn(card) }));
  redraw(find("#names"), names, ({ value, text }) => make("option", { value }, text));
  whose.value = before;
  if (whose.selectedIndex < 0) whose.selectedIndex = 0;
}

/**
 * @param {Card[]} cards
 * @param {boolean} withLeavers
 * @returns {(Card | null)[]}
 */
function chosen(cards, withLeavers) {
  if (whose.value === "everyone") return cards.filter((card) => withLeavers || !card.has_left);
  if (whose.value !== "blank") return cards.filter((card) => String(card.id) === whose.value);
  const wanted = Math.max(1, Math.floor(count.valueAsNumber) || 1);
  return Array(Math.min(wanted, Number(count.max))).fill(null);
}
