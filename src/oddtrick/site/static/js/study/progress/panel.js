/** The Progress tab: the totals of the game at the table, its mistakes, and what to study next. */

import { find, findAll, make, onPress } from "../../lib/dom.js";
import { onSettings } from "../../lib/settings.js";
import { rich } from "../../lib/text.js";
import { onFeed } from "../../table/play.js";
import { eraseWithUndo } from "./erase.js";
import { keepBox } from "./keep-box.js";
import { kept, onProgress, progress } from "./store.js";
import { totalsOf } from "./totals.js";
import { exportProgress, importProgress } from "./transfer.js";
import { drawTrend } from "./trend.js";

/** @import {Counts, Fault, Match} from "../../table/types.js" */

/** @type {HTMLInputElement} */
const picker = find("#progress-file");
const note = find("#progress-note");
const reset = find("#reset-progress");

/** @type {{game: string, match: Match} | null} */
let shown = null;

/**
 * @param {Fault[]} faults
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
  find("#suggestion a").setAttribute("href", `/lessons/${commonest.lesson.name}`);
  find("#suggestion a").replaceChildren(rich(`the lesson “${commonest.lesson.title}”`));
}

function draw() {
  if (!shown) return;
  const { counts, mistakes } = totalsOf(shown.game);
  for (const cell of findAll("[data-count]")) {
    cell.textContent = String(counts[cell.dataset.count ?? ""] ?? 0);
  }
  drawMistakes(shown.match.faults, mistakes);
  drawTrend(progress.skill[shown.game] ?? [], shown.match.skill_unit, counts.deals ?? 0);
}

onFeed(({ game, match }, catchingUp) => {
  if (!catchingUp || !match) return;
  shown = { game, match };
  draw();
});
onProgress(draw);
onSettings(draw);
find("#keep-progress").append(keepBox());
onPress(reset, () => eraseWithUndo(reset, note, kept));
onPress(find("#export-progress"), () => {
  note.textContent = `Look for ${exportProgress()} in your downloads.`;
});
onPress(find("#import-progress"), () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) note.textContent = await importProgress(file);
  picker.value = ""; // so that the same file can be chosen again
});
