/** The page of score cards: choosing which to print, and laying each one out. */

import { find, make, redraw } from "../../lib/dom.js";
import { byName, HALF_NAMES, hasFixedPairs, SEAT_NAMES, trumpsLabel } from "../format.js";
import { DrivePoller } from "../polling.js";
import { layOut, setUpPrintButton, showDrive, tableHead, titleLine, together } from "./paper.js";

/** @import {DriveCardStart, DriveScoreCard, DriveScoreCards, PrintedCardLine} from "../../transport/types.js" */

const COLUMNS = ["Hand", "Trumps", "Table", "Tricks", "Total", "Initials"];
/** With more, the lines would be too close to write on. */
const MOST_HANDS_ON_HALF_A_SHEET = 24;
const MOST_HANDS_IN_A_COLUMN = 30;
const FEWEST_HANDS_FOR_TWO_COLUMNS = 13;
const MOST_ROOMY_ROWS = 15;
const LONG_NAME = 24;

/** @param {DriveScoreCards} drive */
const hasHalves = ({ settings }) => settings.interval < settings.hands;

/**
 * @param {DriveScoreCards} drive
 * @param {DriveScoreCard | null} card null for a blank one
 * @param {{large: boolean, filled: boolean}} how
 */
function scoreCard(drive, card, { large, filled }) {
  const columns = columnsOf(drive, large).map(([first, last]) =>
    rowsOf(drive, filled ? card : null, first, last),
  );
  const longest = Math.max(...columns.map((rows) => rows.length));
  const tables = columns.map((rows) =>
    make("table", {}, tableHead(COLUMNS), make("tbody", {}, ...rows)),
  );
  const lines = make("div", { class: "lines" }, ...tables);
  lines.classList.toggle("roomy", longest <= MOST_ROOMY_ROWS);
  lines.style.setProperty("--longest", String(longest));
  const top = make("header", {}, titleLine(drive), ...cardHeading(drive, card));
  return make("div", { class: "score-card" }, top, lines, make("p", {}, instructions(drive)));
}

/**
 * The first and the last hand of each column: a half each, if they fit.
 * @param {DriveScoreCards} drive
 * @param {boolean} large
 */
function columnsOf(drive, large) {
  const { hands, interval } = drive.settings;
  if (!large || hands < FEWEST_HANDS_FOR_TWO_COLUMNS) return [[1, hands]];
  const fits = hasHalves(drive) && Math.max(interval, hands - interval) <= MOST_HANDS_IN_A_COLUMN;
  const middle = fits ? interval : Math.ceil(hands / 2);
  return [
    [1, middle],
    [middle + 1, hands],
  ];
}

/**
 * @param {DriveScoreCards} drive
 * @param {DriveScoreCard | null} card whose scores to fill in
 * @param {number} first
 * @param {number} last
 */
function rowsOf(drive, card, first, last) {
  const { hands, interval } = drive.settings;
  const halvesOver = [
    drive.finished || drive.hand > interval,
    drive.finished && drive.hand > interval,
  ];
  const rows = [];
  for (let hand = first; hand <= last; hand++) {
    rows.push(handRow(drive, hand, card?.lines[hand - 1]));
    const half = hasHalves(drive) ? [interval, hands].indexOf(hand) : -1;
    if (half >= 0)
      rows.push(sumRow(HALF_NAMES[half], halvesOver[half] ? card?.halves_text[half] : null));
  }
  if (last === hands) rows.push(sumRow("Grand total", drive.finished ? card?.total_text : null));
  return rows;
}

/**
 * @param {DriveScoreCards} drive
 * @param {number} hand
 * @param {PrintedCardLine} [line]
 */
function handRow({ schedule, settings }, hand, line) {
  const trumps = schedule[hand - 1];
  const endsRound = settings.hands_per_round > 1 && hand % settings.hands_per_round === 0;
  const written = [
    line?.bye ? "out" : figure(line?.table),
    figure(line?.score_text),
    figure(line?.total_text),
  ];
  return make(
    "tr",
    endsRound ? { class: "ends-round" } : {},
    make("th", { scope: "row" }, String(hand)),
    make("td", { class: "suit" }, trumps !== null && trumpsLabel(trumps)),
    ...[...written, ""].map((text) => make("td", {}, text)),
  );
}

/**
 * @param {string} title
 * @param {string | null} [total]
 */
function sumRow(title, total) {
  const label = make("th", { scope: "row", colspan: "4" }, title);
  return make("tr", { class: "sum" }, label, make("td", { colspan: "2" }, figure(total)));
}

/** @param {string | number | null} [value] */
const figure = (value) => String(value ?? "");

/**
 * @param {DriveScoreCards} drive
 * @param {DriveScoreCard | null} card
 */
function cardHeading({ settings }, card) {
  if (!card) {
    return [make("p", { class: "to-write" }, hasFixedPairs({ settings }) ? "Names" : "Name")];
  }
  const size = card.names.join(" and ").length > LONG_NAME ? { class: "long" } : undefined;
  return [
    make("h2", size, ...together(card.names)),
    make("p", { class: "start" }, firstSeat(card.start)),
  ];
}

/** @param {DriveCardStart} start */
function firstSeat({ hand, sits_out, table, seats }) {
  if (sits_out) return `You sit out hand ${hand}`;
  if (table === null) return `You join at hand ${hand}`;
  const places = seats.map(([seat, letter]) => `${SEAT_NAMES[seat]} (${letter})`).join(" and ");
  return `${hand === 1 ? "Start" : `Start hand ${hand}`} at table ${table}, ${places}`;
}

/** @param {DriveScoreCards} drive */
function instructions(drive) {
  return [
    "Write all your side's tricks.",
    hasHalves(drive) ? "Add up each half separately." : "",
    `A hand sat out or missed scores ${drive.bye_text ?? "your average"}.`,
  ].join(" ");
}

/** @param {DriveScoreCard} card */
const nameOn = (card) => card.names.join(" and ");

/** @param {AbortSignal} signal */
export function start(signal) {
  /** @type {HTMLSelectElement} */
  const whose = find("#whose");
  /** @type {HTMLInputElement[]} */
  const [count, large, filled] = [find("#count"), find("#large"), find("#filled")];

  /** @type {DrivePoller<DriveScoreCards>} */
  const live = new DrivePoller("/score-cards", draw, signal);
  setUpPrintButton();
  find("#choices").addEventListener("input", () => live.view && draw(live.view));

  /** @param {DriveScoreCards} drive */
  function draw(drive) {
    const cards = byName(drive.cards.map((card) => ({ ...card, name: nameOn(card) })));
    offerNames(cards);
    if (whose.value !== "blank")
      count.value = String(cards.filter((card) => !card.has_left).length);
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

  /** @param {DriveScoreCard[]} cards */
  function offerNames(cards) {
    const before = whose.value;
    const names = cards.map((card) => ({ value: String(card.id), text: nameOn(card) }));
    redraw(find("#names"), names, ({ value, text }) => make("option", { value }, text));
    whose.value = before;
    if (whose.selectedIndex < 0) whose.selectedIndex = 0;
  }

  /**
   * @param {DriveScoreCard[]} cards
   * @param {boolean} withLeavers
   * @returns {(DriveScoreCard | null)[]}
   */
  function chosen(cards, withLeavers) {
    if (whose.value === "everyone") return cards.filter((card) => withLeavers || !card.has_left);
    if (whose.value !== "blank") return cards.filter((card) => String(card.id) === whose.value);
    const wanted = Math.max(1, Math.floor(count.valueAsNumber) || 1);
    return Array(Math.min(wanted, Number(count.max))).fill(null);
  }
}
