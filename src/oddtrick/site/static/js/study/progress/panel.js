/** The Progress tab: the totals of the game at the table, its mistakes, and what to study next. */

import { address } from "../../lib/addresses.js";
import { find, findAll, make, onPress } from "../../lib/dom.js";
import { onSettings } from "../../lib/settings.js";
import { rich } from "../../lib/text.js";
import { Chart } from "../chart.js";
import { exportProgress, importProgress } from "./file.js";
import { eraseWithUndo, keepBox } from "./keep-box.js";
import { drawSkill } from "./skill-chart.js";
import { progressStore } from "./store.js";
import { totalsOf } from "./totals.js";

/** @import {MatchSummary, MistakeKind} from "../../transport/types.js" */
/** @import {Counts} from "./schema.js" */
/** @typedef {Pick<MatchSummary, "faults" | "skill_unit">} Match */

/**
 * @param {MistakeKind[]} faults
 * @param {Counts} made
 */
function drawMistakes(faults, made) {
  const most = Math.max(0, ...faults.map(({ kind }) => made[kind] ?? 0));
  const rows = faults.map(({ kind, label }) => {
    const count = make("dd", { "data-mistake": kind }, String(made[kind] ?? 0));
    const row = make("div", {}, make("dt", {}, rich(label)), count);
    row.style.setProperty("--share", String(most && (made[kind] ?? 0) / most));
    return row;
  });
  find("#mistakes").replaceChildren(...rows);
  const commonest = faults.find(({ kind }) => most && made[kind] === most);
  find("#suggestion").hidden = !commonest;
  if (!commonest) return;
  find("#suggestion b").replaceChildren(rich(commonest.label));
  find("#suggestion a").setAttribute("href", address(`/lessons/${commonest.lesson.name}`));
  find("#suggestion a").replaceChildren(rich(`the lesson “${commonest.lesson.title}”`));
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
 * @param {AbortSignal} [signal]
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
