/** The list of lessons: a tick for each one finished, and the next step. */

import { address } from "../../lib/addresses.js";
import { cardFace } from "../../lib/card-face.js";
import { find, findAll, make } from "../../lib/dom.js";
import { rich } from "../../lib/text.js";
import { isCourseOnOffer } from "../course/bookmark.js";
import { nextStep } from "../next-step.js";
import { keepBox } from "../progress/keep-box.js";
import { runInWords } from "../progress/run.js";
import { progressStore } from "../progress/store.js";
import { marked } from "../progress/totals.js";

function drawNextStep() {
  const [upNext, { path, title, about, action }] = [find("#up-next"), nextStep()];
  find(".occasion", upNext).textContent = isCourseOnOffer() ? "New to whist?" : "Your next step";
  find("h2", upNext).replaceChildren(rich(title));
  find(".about", upNext).replaceChildren(rich(about));
  Object.assign(find("a", upNext), { textContent: action, href: address(path) });
  find(".run", upNext).textContent = runInWords();
}

function draw() {
  const rows = findAll("[data-lesson]");
  const finished = marked("lessons");
  const done = rows.filter((row) => finished.has(row.dataset.lesson ?? ""));
  for (const row of rows) {
    row.classList.toggle("finished", done.includes(row));
    find(".done", row).hidden = !done.includes(row);
  }
  const count = done.length ? `${done.length} of ${rows.length} finished` : "";
  find("#lessons-done").textContent = count;
  drawNextStep();
}

export function start() {
  progressStore().subscribe(draw);
  find("#keep").append(keepBox());
  find(".three-cards").append(
    ...["C7", "HQ", "SA"].map((card) => make("span", { class: "card" }, cardFace(card))),
  );
}
