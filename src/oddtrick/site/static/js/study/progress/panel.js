/** The Progress tab: the totals of the game at the table, its skill chart and mistakes, and a lesson. */

import { address } from "../../lib/addresses.js";
import { find, findAll, make, onPress } from "../../lib/dom.js";
import { counted, mean, signed } from "../../lib/format.js";
import { onSettings } from "../../lib/settings.js";
import { rich } from "../../lib/text.js";
import { Chart } from "../chart.js";
import { drillsDue, waitingDrills } from "./drills.js";
import { exportProgress, importProgress } from "./file.js";
import { eraseWithUndo, keepBox } from "./keep-box.js";
import { UNNAMED } from "./reviewed.js";
import { progressStore } from "./store.js";
import { totalsOf } from "./totals.js";

/** @import {MatchSummary, MistakeKind} from "../../transport/types.js" */
/** @import {Counts, Point} from "./schema.js" */
/** @typedef {Pick<MatchSummary, "faults" | "skill_unit">} Match */

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const DEALS_SHOWN = 100;
const DEALS_AVERAGED = 20;
const FEWEST_TO_CHART = 2;
const FEWEST_TO_JUDGE = 10;
/** Student's t for 95% with the fewest deals, and so a little cautious with more. */
const STANDARD_ERRORS = 2.26;

const NO_FIGURE =
  "No figure yet. A deal against the computer gets one if you play it from the start, " +
  "have a choice to make, take no move back and leave the levels alone.";

/**
 * @param {number[]} figures
 * @param {string} unit
 */
function skillInWords(figures, unit) {
  const { length } = figures;
  if (!length) return NO_FIGURE;
  const average = mean(figures);
  const amount = `${signed(average)} ${unit}s`.replace(/^(.1)\.0 .*/, `$1 ${unit}`);
  const fact =
    length > 1
      ? `Over your last ${length} deals: ${amount} a deal`
      : `Your one figure so far: ${amount}`;
  if (length < FEWEST_TO_JUDGE) return `${fact}. It is too soon to say what that means.`;
  const variance = mean(figures.map((figure) => (figure - average) ** 2));
  const margin = STANDARD_ERRORS * Math.sqrt(variance / (length - 1));
  const verdict =
    Math.abs(average) <= margin
      ? "That is too close to tell you and the computer apart."
      : `The computer is ${average > 0 ? "behind you" : "ahead of you"} by more than chance explains.`;
  return `${fact}, give or take ${margin.toFixed(1)}. ${verdict}`;
}

/**
 * @param {Chart} chart
 * @param {Point[]} deals the oldest first
 * @param {string} unit
 * @param {number} played how many deals, with a figure or without
 */
function drawSkill(chart, deals, unit, played) {
  const figures = deals.map(([, figure]) => figure);
  const shown = [...figures.keys()].slice(-DEALS_SHOWN);
  const each = shown.map((at) => figures[at]);
  const leftOut =
    deals.length && played > deals.length ? " Deals with no figure are left out." : "";
  find("#skill-summary").replaceChildren(rich(skillInWords(each, unit) + leftOut));
  find("#skill-chart").hidden = shown.length < FEWEST_TO_CHART;
  if (shown.length < FEWEST_TO_CHART) return;
  const running = shown.map((at) => figures.slice(Math.max(0, at + 1 - DEALS_AVERAGED), at + 1));
  chart.draw({
    title: `Your ${unit}s, less the computer's`,
    heading: "Deal",
    points: shown.map((at) => `Deal ${at + 1}, ${DAY.format(deals[at][0])}`),
    series: [
      { name: `Running average (${DEALS_AVERAGED} deals)`, values: running.map(mean) },
      { name: "Each deal", values: each },
    ],
    including: [-1, 1],
    signed: true,
  });
}

/**
 * @param {MistakeKind[]} faults
 * @param {Counts} made
 */
function drawMistakes(faults, made) {
  /** @param {{kind: string}} fault */
  const times = ({ kind }) => made[kind] ?? 0;
  const named = faults.toSorted((a, b) => times(b) - times(a));
  const kinds = [...named, { kind: UNNAMED, label: "Others that a review found" }];
  const most = Math.max(...kinds.map(times));
  const rows = kinds.map((fault) => {
    const count = make("dd", { "data-mistake": fault.kind }, String(times(fault)));
    const row = make("div", {}, make("dt", {}, rich(fault.label)), count);
    row.style.setProperty("--share", String(most && times(fault) / most));
    row.hidden = !times(fault);
    return row;
  });
  find("#mistakes").replaceChildren(...rows);
  find("#no-mistakes").hidden = most > 0;
  const commonest = named.find(times);
  find("#suggestion").hidden = !commonest;
  if (!commonest) return;
  find("#suggestion b").replaceChildren(rich(commonest.label));
  find("#suggestion a").setAttribute("href", address(`/lessons/${commonest.lesson.name}`));
  find("#suggestion a").replaceChildren(rich(`the lesson “${commonest.lesson.title}”`));
}

function drawDrills() {
  const [waiting, due] = [waitingDrills().length, drillsDue()?.count];
  find("#drills").hidden = !waiting;
  find("#drills a").textContent = due
    ? `Practise: ${counted(due, "drill")} from your mistakes`
    : `${counted(waiting, "drill")} for tomorrow`;
}

function wireButtons() {
  /** @type {HTMLInputElement} */
  const picker = find("#progress-file");
  const note = find("#progress-note");
  const reset = find("#reset-progress");
  find("#keep-progress").append(keepBox());
  onPress(reset, () => eraseWithUndo(reset, note, progressStore().kept));
  onPress(find("#export-progress"), () => {
    note.textContent = `Look for ${exportProgress()} in your downloads.`;
  });
  onPress(find("#import-progress"), () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) note.textContent = await importProgress(file);
    picker.value = ""; // so that the same file can be chosen again
  });
}

/**
 * Returns a listener for the table's feed, which says what game is being played.
 * @param {AbortSignal} signal
 * @returns {(feed: {game: string, match: Match | null}, catchingUp: boolean) => void}
 */
export function createProgressPanel(signal) {
  const store = progressStore();
  const chart = new Chart();
  /** @type {{game: string, match: Match} | null} */
  let shown = null;

  function draw() {
    if (!shown) return;
    const { counts, mistakes } = totalsOf(shown.game);
    for (const cell of findAll("[data-count]")) {
      cell.textContent = String(counts[cell.dataset.count ?? ""] ?? 0);
    }
    drawMistakes(shown.match.faults, mistakes);
    drawDrills();
    drawSkill(
      chart,
      store.progress.skill[shown.game] ?? [],
      shown.match.skill_unit,
      counts.deals ?? 0,
    );
  }

  find("#skill-chart").append(chart.element);
  wireButtons();
  store.subscribe(draw);
  onSettings(draw, signal);
  return ({ game, match }, catchingUp) => {
    if (!catchingUp || !match) return;
    shown = { game, match };
    draw();
  };
}
